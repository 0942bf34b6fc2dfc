import type { Module } from '#platform/module';
import { apiTokenRoutes } from './api-tokens/routes';
import { authenticate } from './authenticate';
import { forgetExpired } from './forget-expired';
import { oauthRoutes } from './oauth/routes';
import { routes } from './routes';

export { countFollowers } from './accounts/count-followers';
export { createMember } from './accounts/create-member';
export { toAuthor } from './accounts/describe-member';
export { makeAdmin } from './accounts/make-admin';
export { endSignIns } from './sessions/end-sign-ins';
export { requireFreshSignIn } from './sessions/fresh-sign-in';

export const identityModule: Module = {
  name: 'identity',
  routes: [...routes, ...oauthRoutes, ...apiTokenRoutes],
  schedules: [forgetExpired],
  authenticate,
};
