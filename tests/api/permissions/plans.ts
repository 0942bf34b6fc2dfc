import type { PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

const ofStudio = ({ studio }: World) => ({ params: { id: studio.id } });
const owner = { allowed: ['owner'], request: ofStudio } as const;

export const cases: PermissionCases = {
  'GET /api/studios/{id}/plan': { allowed: ['owner', 'manager', 'analyst'], request: ofStudio },
  'POST /api/studios/{id}/plan/checkout': owner,
  'POST /api/studios/{id}/plan/refresh': owner,
  'POST /api/studios/{id}/plan/portal': { ...owner, status: 409 },
  'POST /api/studios/{id}/plan/cancel': { ...owner, status: 409 },
  'POST /api/studios/{id}/plan/resume': { ...owner, status: 409 },
};
