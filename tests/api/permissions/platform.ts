import { storePicture } from '#modules/media';
import { everyone, type PermissionCases } from '../../support/permission-cases';
import { makePicture } from '../../support/pictures';

export const cases: PermissionCases = {
  'GET /api/site': { allowed: everyone },
  'PATCH /api/admin/settings': { allowed: ['admin'], request: () => ({ body: { earningsHoldDays: 7 } }) },
  'GET /media/{id}/{rendition}': {
    allowed: everyone,
    async request({ shop }) {
      const { id } = await storePicture(shop.context, await makePicture({ width: 8, height: 8 }), 'file');
      return { params: { id, rendition: '96.webp' } };
    },
  },
};
