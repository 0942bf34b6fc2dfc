import { logIn, mailedCode, newEmail, signUp } from '../../support/members';
import { members, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

// These calls act on the caller alone and some end sign-ins, so a new member stands in for each caller.
const asNewMember = async ({ shop }: World) => ({ token: (await signUp(shop)).token });

export const cases: PermissionCases = {
  'GET /api/me': { allowed: members },
  'PATCH /api/me': { allowed: members, request: () => ({ body: { phones: [] } }) },
  'POST /api/me/email': { allowed: members, request: () => ({ body: { email: newEmail() } }) },
  'PUT /api/me/email': {
    allowed: members,
    async request({ shop }) {
      const [{ api, token }, email] = [await signUp(shop), newEmail()];
      await api('POST /api/me/email', { body: { email } });
      return { token, body: { email, code: await mailedCode(shop, email) } };
    },
  },
  'GET /api/me/devices': { allowed: members },
  'DELETE /api/me/devices': { allowed: members, request: asNewMember },
  'DELETE /api/me/devices/{id}': {
    allowed: ['buyer'],
    async request({ shop, people }) {
      const [own] = (await (await logIn(shop, people.buyer)).api('GET /api/me/devices')).items;
      return { params: { id: own?.id ?? '' } };
    },
  },
  'POST /api/me/export': { allowed: members },
  'PUT /api/me/deletion': { allowed: members, request: asNewMember },
  'DELETE /api/me/deletion': { allowed: members },
};
