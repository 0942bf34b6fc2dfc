import { z } from 'zod';
import type { EndpointGroup } from './endpoint';

const authRequestSchema = z.object({
  clientId: z.string(),
  redirectUri: z.string(),
  codeChallenge: z.string().regex(/^[\w-]{43}$/, 'Send the SHA-256 of the code verifier, in base64url.'),
  codeChallengeMethod: z.literal('S256', 'Only S256 is accepted.').default('S256'),
  responseType: z.literal('code').default('code'),
  responseMode: z.enum(['fragment', 'query']).default('fragment'),
  scope: z.literal('offline_access').default('offline_access'),
  state: z.string().min(1).max(500),
});
export type AuthRequest = z.output<typeof authRequestSchema>;

/** `login` asks for the password even of a signed-in member; `none` never shows a page. */
const prompt = z.enum(['login', 'none']).optional();

const redirectRequestSchema = z.object({
  authRequest: authRequestSchema.extend({ sessionToken: z.string().optional() }),
  prompt,
});
export type RedirectRequest = z.output<typeof redirectRequestSchema>;

const redirectSessionSchema = z.object({
  fullUrl: z.string(),
  urlDetails: z.object({ endpoint: z.string() }),
  sessionToken: z.string().optional(),
});
export type RedirectSession = z.output<typeof redirectSessionSchema>;

const authorizeQuerySchema = authRequestSchema.extend({ prompt, ticket: z.string().optional() });
export type AuthorizeQuery = z.output<typeof authorizeQuerySchema>;

const tokenRequestSchema = z.discriminatedUnion(
  'grantType',
  [
    z.object({
      grantType: z.literal('authorization_code'),
      clientId: z.string(),
      code: z.string(),
      codeVerifier: z.string().regex(/^[\w.~-]{43,128}$/, 'A code verifier has 43 to 128 characters.'),
      redirectUri: z.string().optional(),
    }),
    z.object({
      grantType: z.literal('refresh_token'),
      clientId: z.string().optional(),
      refreshToken: z.string(),
    }),
  ],
  'Use authorization_code or refresh_token.',
);
export type TokenRequest = z.output<typeof tokenRequestSchema>;

const tokenReplySchema = z.object({
  access_token: z.string(),
  token_type: z.literal('Bearer'),
  expires_in: z.number(),
  refresh_token: z.string(),
});
export type TokenReply = z.output<typeof tokenReplySchema>;

export const oauthEndpoints = {
  'POST /v1/redirect-session': {
    summary: 'The address at which a sign-in starts',
    access: 'public',
    body: z.object({ auth: redirectRequestSchema }),
    reply: z.object({ redirectSession: redirectSessionSchema }),
    secretReply: true,
  },
  'GET /oauth2/authorize': {
    summary: 'Redirect to the sign-in page, or back to the client with a code',
    access: 'public',
    query: authorizeQuerySchema,
    reply: 'raw',
  },
  'POST /oauth2/token': {
    summary: 'Exchange a code or a refresh token for tokens',
    access: 'public',
    body: tokenRequestSchema,
    reply: tokenReplySchema,
    secretReply: true,
  },
} as const satisfies EndpointGroup;

declare module './endpoint' {
  interface EndpointGroups {
    oauth: typeof oauthEndpoints;
  }
}
