import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import type { LoginResult } from '#contracts/identity';
import { SESSION_COOKIE } from '#platform/actor';
import { HOUR, SECOND } from '#platform/clock';
import type { Context } from '#platform/context';
import { tokenLifetimes } from './session-tokens';

function cookieOptions({ config }: Context): CookieSerializeOptions {
  // Lax, so that a buyer who comes back from a payment page is still signed in.
  return { path: '/', httpOnly: true, sameSite: 'lax', secure: config.publicUrl.startsWith('https:') };
}

/** Passes a login's result on, and sets the cookie if it began a session. */
export function withSessionCookie(context: Context, reply: FastifyReply, result: LoginResult): LoginResult {
  if (result.state === 'SUCCESS') {
    const maxAge = tokenLifetimes.session / SECOND;
    reply.setCookie(SESSION_COOKIE, result.sessionToken, { ...cookieOptions(context), maxAge });
  }
  return result;
}

export function clearSessionCookie(context: Context, reply: FastifyReply): void {
  reply.clearCookie(SESSION_COOKIE, cookieOptions(context));
}

/** Ties a flow that passes through redirects to the browser that began it. */
export function setFlowCookie(context: Context, reply: FastifyReply, name: string, value: string): void {
  reply.setCookie(name, value, { ...cookieOptions(context), maxAge: HOUR / SECOND });
}
