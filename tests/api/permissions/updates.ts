import { everyone, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

async function latestReleaseId({ shop, product }: World) {
  const { items } = await shop.api('GET /api/products/{id}/releases', { params: { id: product.id } });
  return items[0]?.id ?? '';
}

export const cases: PermissionCases = {
  'GET /api/products/{id}/releases/{releaseId}/changes': {
    allowed: everyone,
    scope: 'purchases:read',
    request: async (world) => ({ params: { id: world.product.id, releaseId: await latestReleaseId(world) } }),
  },
  'GET /api/purchases/{productId}/releases/{releaseId}/files': {
    allowed: ['buyer'],
    scope: 'purchases:read',
    request: async (world) => ({
      params: { productId: world.product.id, releaseId: await latestReleaseId(world) },
    }),
  },
};
