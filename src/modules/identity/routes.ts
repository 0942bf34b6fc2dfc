import { identityEndpoints } from '#contracts/identity';
import { SESSION_COOKIE } from '#platform/actor';
import { invalidField } from '#platform/errors';
import { implement } from '#platform/http/route';
import { countFollowers } from './accounts/count-followers';
import { describeMember } from './accounts/describe-member';
import { logIn } from './login/log-in';
import { recover } from './login/recover';
import { register } from './login/register';
import { resendCode } from './login/resend-code';
import { verifyEmail } from './login/verify-email';
import { renewAccess } from './sessions/renew-access';
import { clearSessionCookie, withSessionCookie } from './sessions/session-cookie';
import { signOut } from './sessions/sign-out';

function emailOf({ email, loginId }: { email?: string; loginId?: { email: string } }): string {
  const address = loginId?.email ?? email;
  if (!address) throw invalidField('email', 'Required.');
  return address;
}

export const routes = implement(identityEndpoints, {
  'POST /v2/register': (context, { body }) =>
    register(context, { email: emailOf(body), password: body.password, nickname: body.profile?.nickname }),
  'POST /v2/login': async (context, { body, reply }) =>
    withSessionCookie(
      context,
      reply,
      await logIn(context, { email: emailOf(body), password: body.password }),
    ),
  'POST /v1/auth/verify': async (context, { body, reply }) =>
    withSessionCookie(context, reply, await verifyEmail(context, body)),
  'POST /v1/auth/resend': (context, { body }) => resendCode(context, body.stateToken),
  'POST /v1/recover': async (context, { body, reply }) =>
    withSessionCookie(context, reply, await recover(context, body)),
  'GET /api/auth/user': async ({ db }, { actor }) => ({
    ...(await describeMember(db, actor.userId)),
    followers: await countFollowers(db, actor.userId),
  }),
  'GET /api/auth/session': async ({ db }, { actor }) => ({
    member: actor && (await describeMember(db, actor.userId)),
  }),
  'POST /api/auth/access-token': (context, { request }) =>
    renewAccess(context, request.headers.authorization?.split(' ').at(-1) ?? request.cookies[SESSION_COOKIE]),
  'POST /api/auth/sign-out': async (context, { actor, reply }) => {
    await signOut(context, actor);
    clearSessionCookie(context, reply);
    return {};
  },
});
