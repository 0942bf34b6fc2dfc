import { oauthEndpoints } from '#contracts/oauth';
import { SESSION_COOKIE } from '#platform/actor';
import { implement } from '#platform/http/route';
import { authorize } from './authorize';
import { createRedirectSession } from './create-redirect-session';
import { grantTokens } from './grant-tokens';

export const oauthRoutes = implement(oauthEndpoints, {
  'POST /v1/redirect-session': async (context, { body }) => ({
    redirectSession: await createRedirectSession(context, body.auth),
  }),
  'GET /oauth2/authorize': async (context, { query, request, reply }) => {
    const address = await authorize(context, query, request.cookies[SESSION_COOKIE]);
    return reply.header('cache-control', 'no-store').redirect(address);
  },
  'POST /oauth2/token': (context, { body }) => grantTokens(context, body),
});
