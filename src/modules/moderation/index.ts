import type { Module } from '#platform/module';
import { takedownAudit } from './audit-checks';
import { adminRoutes, reportRoutes, takedownRoutes } from './routes';
import { tellOwnersJob } from './takedowns/tell-owners';

export const moderationModule: Module = {
  name: 'moderation',
  routes: [...adminRoutes, ...reportRoutes, ...takedownRoutes],
  jobs: [tellOwnersJob],
  auditChecks: [takedownAudit],
};
