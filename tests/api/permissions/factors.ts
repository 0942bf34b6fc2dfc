import { addAuthenticator, beginSignIn } from '../../support/factors';
import { signUp } from '../../support/members';
import { everyone, members, type PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

// A factor would change how the world's people sign in, so these calls are made by or about someone new.
async function withFactor({ shop }: World) {
  const member = await signUp(shop);
  return { member, app: await addAuthenticator(member) };
}

const unknownLogin = () => ({ params: { factorType: 'TOTP' }, body: { stateToken: 'none' } });
const rule = ({ studio }: World) => ({ params: { id: studio.id } });

export const cases: PermissionCases = {
  'POST /v2/{factorType}/challenge': { allowed: everyone, status: 400, request: unknownLogin },
  'POST /v2/{factorType}/verify': { allowed: everyone, status: 400, request: unknownLogin },
  'GET /api/me/factors': { allowed: members },
  'POST /api/me/factor-setups': { allowed: members, request: () => ({ body: { factorType: 'TOTP' } }) },
  'POST /api/me/factors': {
    allowed: members,
    status: 409,
    request: () => ({ body: { factorType: 'PUSH' } }),
  },
  'DELETE /api/me/factors/{id}': {
    allowed: [],
    request: async (world) => ({ params: { id: (await withFactor(world)).app.id } }),
  },
  'POST /api/me/recovery-codes': { allowed: members, status: 409 },
  'DELETE /api/me/remembered-devices': { allowed: members },
  'GET /api/me/sign-in-requests': { allowed: members },
  'POST /api/me/sign-in-requests/{id}/approve': { allowed: [], request: anothersRequest },
  'POST /api/me/sign-in-requests/{id}/deny': { allowed: [], request: anothersRequest },
  'GET /api/studios/{id}/factor-rule': { allowed: ['owner', 'manager'], request: rule },
  'PUT /api/studios/{id}/factor-rule': {
    allowed: ['owner', 'manager'],
    request: (world) => ({ ...rule(world), body: { isRequired: false } }),
  },
};

async function anothersRequest(world: World) {
  const { member } = await withFactor(world);
  await member.api('POST /api/me/factors', { body: { factorType: 'PUSH' } });
  const { number } = await (await beginSignIn(world.shop, member)).challenge('PUSH');
  const { items } = await member.api('GET /api/me/sign-in-requests');
  return { params: { id: items[0]?.id ?? '' }, body: { number } };
}
