import { everyone, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

const body = { subject: 'News', body: 'Hello' };
const withDraft = () => ({ body });

async function onDraft({ people }: World) {
  return { params: { id: (await people.admin.api('POST /api/admin/newsletter/issues', { body })).id } };
}

export const cases: PermissionCases = {
  'POST /api/newsletter/subscriptions': {
    allowed: everyone,
    request: () => ({ body: { email: 'reader@example.com' } }),
  },
  'POST /api/newsletter/confirmation': {
    allowed: everyone,
    status: 410,
    request: () => ({ body: { token: 'spent' } }),
  },
  'POST /newsletter/unsubscribe': { allowed: everyone, request: () => ({ query: { token: 'spent' } }) },
  'GET /api/admin/newsletter/audience': { allowed: ['admin'] },
  'GET /api/admin/newsletter/issues': { allowed: ['admin'] },
  'POST /api/admin/newsletter/issues': { allowed: ['admin'], request: withDraft },
  'GET /api/admin/newsletter/issues/{id}': { allowed: ['admin'], request: onDraft },
  'PUT /api/admin/newsletter/issues/{id}': {
    allowed: ['admin'],
    request: async (world) => ({ ...(await onDraft(world)), body }),
  },
  'DELETE /api/admin/newsletter/issues/{id}': { allowed: ['admin'], request: onDraft },
  'POST /api/admin/newsletter/issues/{id}/sending': { allowed: ['admin'], request: onDraft },
  'POST /api/admin/newsletter/previews': { allowed: ['admin'], request: withDraft },
  'POST /api/admin/newsletter/tests': { allowed: ['admin'], request: withDraft },
};
