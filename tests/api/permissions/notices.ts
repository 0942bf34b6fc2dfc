import { everyone, members, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

async function onMailedLink({ shop, people }: World) {
  const token = `unsub_${people.stranger.id}`;
  await shop.context.db
    .insertInto('unsubscribeTokens')
    .values({ userId: people.stranger.id, token })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ token }))
    .execute();
  return { params: { token, kind: 'release' } };
}

export const cases: PermissionCases = {
  'GET /api/me/notices': { allowed: members },
  'GET /api/me/notices/unread': { allowed: members },
  'POST /api/me/notices/read': { allowed: members },
  'GET /api/me/notice-preferences': { allowed: members },
  'PATCH /api/me/notice-preferences/{kind}': {
    allowed: members,
    request: () => ({ params: { kind: 'release' }, body: { byMail: false } }),
  },
  'GET /api/unsubscribe/{token}/{kind}': { allowed: everyone, status: 303, request: onMailedLink },
  'POST /api/unsubscribe/{token}/{kind}': { allowed: everyone, request: onMailedLink },
};
