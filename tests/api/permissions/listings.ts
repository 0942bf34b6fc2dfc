import { everyone, type PermissionCases } from '../../support/permission-cases';

export const cases: PermissionCases = {
  'GET /api/products': { allowed: everyone },
  'GET /api/products/{id}/related': {
    allowed: everyone,
    request: ({ product }) => ({ params: { id: product.id } }),
  },
  'GET /api/categories': { allowed: everyone },
  'GET /api/shelves': { allowed: everyone },
  'GET /sitemap.xml': { allowed: everyone },
  'GET /robots.txt': { allowed: everyone },
};
