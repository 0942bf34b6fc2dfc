import { staff, type PermissionCases } from '../../support/permission-cases';

export const cases: PermissionCases = {
  'GET /api/admin/waiting': { allowed: staff },
};
