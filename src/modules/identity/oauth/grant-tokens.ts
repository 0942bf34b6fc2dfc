import OAuth2Server from '@node-oauth/oauth2-server';
import type { TokenReply, TokenRequest } from '#contracts/oauth';
import { WEB_CLIENT_ID } from '#contracts/sign-in-rules';
import { SECOND } from '#platform/clock';
import type { Context } from '#platform/context';
import { brokenRule } from '#platform/errors';
import { tokenLifetimes } from '../sessions/session-tokens';
import { tokenModel } from './token-model';

export async function grantTokens(context: Context, request: TokenRequest): Promise<TokenReply> {
  const server = new OAuth2Server({
    model: tokenModel(
      context,
      request.grantType === 'authorization_code' && request.redirectUri !== undefined,
    ),
    requirePKCE: true,
    requireClientAuthentication: { refresh_token: false },
  });
  try {
    const { accessToken, refreshToken = '' } = await server.token(
      asFormPost(request),
      new OAuth2Server.Response(),
    );
    const expiresIn = tokenLifetimes.access / SECOND;
    return {
      access_token: accessToken,
      token_type: 'Bearer',
      expires_in: expiresIn,
      refresh_token: refreshToken,
    };
  } catch (error) {
    if (!(error instanceof OAuth2Server.OAuthError)) throw error;
    if (error instanceof OAuth2Server.ServerError) throw error.inner ?? error;
    throw brokenRule(error.name, error.message, { status: error.code });
  }
}

/** The library takes only the standard's form post, whose field names are in snake case. */
function asFormPost(request: TokenRequest): OAuth2Server.Request {
  const fields = Object.entries({ clientId: WEB_CLIENT_ID, ...request }).map(([name, value]) => [
    name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
    value,
  ]);
  return new OAuth2Server.Request({
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded', 'transfer-encoding': 'chunked' },
    query: {},
    body: Object.fromEntries(fields),
  });
}
