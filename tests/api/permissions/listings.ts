import { everyone, type PermissionCases } from '../../support/permission-cases';

export const cases: PermissionCases = {
  'GET /api/products': { allowed: everyone },
  'GET /api/categories': { allowed: everyone },
  'GET /api/shelves': { allowed: everyone },
  'GET /sitemap.xml': { allowed: everyone },
  'GET /robots.txt': { allowed: everyone },
};
