import { newEmail, PASSWORD, signUp } from '../../support/members';
import { newAuthRequest, newCodeGrant } from '../../support/oauth';
import { everyone, members, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

const allowed = ['admin'] as const;
const newMember = async ({ shop }: World) => ({ params: { id: (await signUp(shop)).id } });
const staleAnswer = () => ({ body: { code: 'code', state: 'never saved' } });

export const cases: PermissionCases = {
  'GET /.well-known/oauth-authorization-server': { allowed: everyone },
  'POST /v1/redirect-session': {
    allowed: everyone,
    request: ({ shop }) => ({ body: { auth: newAuthRequest(shop) } }),
  },
  'GET /oauth2/authorize': {
    allowed: everyone,
    status: 302,
    request: ({ shop }) => ({ query: newAuthRequest(shop).authRequest }),
  },
  'POST /oauth2/token': {
    allowed: everyone,
    request: async ({ shop, people }) => ({ body: await newCodeGrant(shop, people.stranger) }),
  },
  'GET /v1/callback': { allowed: everyone, status: 400 },
  'GET /v1/logout': {
    allowed: everyone,
    status: 302,
    request: () => ({ headers: { 'sec-fetch-site': 'cross-site' } }),
  },
  'GET /v1/return': { allowed: everyone, status: 302, request: () => ({ query: { url: '/' } }) },
  // No member's credential is a client's, so everyone reaches this call and is refused by it.
  'POST /v2/sign-on': { allowed: everyone, status: 403, request: () => ({ body: { email: newEmail() } }) },
  'POST /v1/captcha': { allowed: everyone, request: () => ({ body: { kind: 'silent' } }) },
  'POST /v1/send-email': { allowed: everyone, request: () => ({ body: { email: newEmail() } }) },
  'POST /v1/activation-email': {
    allowed,
    request: ({ people }) => ({ body: { identityId: people.stranger.id } }),
  },
  'POST /v1/Start': {
    allowed: everyone,
    async request({ shop }) {
      const { identity } = await shop.api('POST /v2/register', {
        body: { email: newEmail(), password: PASSWORD },
      });
      return { body: { identityId: identity.id, target: 'EMAIL' } };
    },
  },
  'POST /v1/discord/start': { allowed: everyone },
  'POST /v1/discord/login': { allowed: everyone, status: 400, request: staleAnswer },
  'GET /api/me/discord': { allowed: members },
  'PUT /api/me/discord': { allowed: members, status: 400, request: staleAnswer },
  'DELETE /api/me/discord': { allowed: members },
  'GET /api/admin/members': { allowed },
  'POST /api/admin/members/{id}/approve': { allowed, status: 409, request: newMember },
  'POST /api/admin/members/{id}/block': {
    allowed,
    request: async (world) => ({ ...(await newMember(world)), body: { reason: 'Spam' } }),
  },
  'POST /api/admin/members/{id}/unblock': { allowed, status: 409, request: newMember },
  'POST /api/admin/members/{id}/reset-factors': {
    allowed,
    status: 409,
    request: async (world) => ({ ...(await newMember(world)), body: { reason: 'Lost phone' } }),
  },
  'PUT /api/admin/members/{id}/site-role': {
    allowed,
    request: async (world) => ({ ...(await newMember(world)), body: { siteRole: 'moderator' } }),
  },
  'GET /api/admin/oauth-clients': { allowed },
  'POST /api/admin/oauth-clients': { allowed, request: () => ({ body: { name: 'Forum' } }) },
  'DELETE /api/admin/oauth-clients/{id}': {
    allowed,
    async request({ people }) {
      const { id } = await people.admin.api('POST /api/admin/oauth-clients', { body: { name: 'Forum' } });
      return { params: { id } };
    },
  },
};
