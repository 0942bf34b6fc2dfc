import type { Module } from '#platform/module';
import { accountRoutes } from './account/routes';
import { apiTokenRoutes } from './api-tokens/routes';
import { authenticate } from './authenticate';
import { discordRoutes } from './discord/routes';
import { factorRoutes } from './factors/routes';
import { forgetExpired } from './forget-expired';
import { captchaRoutes } from './limits/routes';
import { memberRoutes } from './members/routes';
import { oauthRoutes } from './oauth/routes';
import { recoveryRoutes } from './recovery/routes';
import { mailRecoveryLink } from './recovery/send-links';
import { routes } from './routes';

export { setErasure } from './account/set-erasure';
export { countFollowers } from './accounts/count-followers';
export { createMember } from './accounts/create-member';
export { toAuthor, toPublicAuthor } from './accounts/describe-member';
export { makeAdmin } from './accounts/make-admin';
export { setProfileHidden } from './accounts/set-profile-hidden';
export { blockMember } from './members/manage-members';
export { signInAddress, signOutAddress } from './oauth/start-addresses';
export { judgeGuess, limitCallsFrom, limitPosting, type Guesser } from './limits/hourly-limits';
export { requireFreshSignIn } from './sessions/fresh-sign-in';

export const identityModule: Module = {
  name: 'identity',
  routes: [
    ...routes,
    ...oauthRoutes,
    ...recoveryRoutes,
    ...captchaRoutes,
    ...discordRoutes,
    ...factorRoutes,
    ...memberRoutes,
    ...accountRoutes,
    ...apiTokenRoutes,
  ],
  jobs: [mailRecoveryLink],
  schedules: [forgetExpired],
  authenticate,
};
