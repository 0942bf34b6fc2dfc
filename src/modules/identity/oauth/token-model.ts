import OAuth2Server from '@node-oauth/oauth2-server';
import { inTransaction, type Context } from '#platform/context';
import { hashToken } from '#platform/ids';
import { findLiveToken, issueToken, spendToken } from '../sessions/session-tokens';
import { findClient } from './clients';

/** What the library carries as its "user", from a code or a refresh token to the new tokens. */
interface Grant {
  sessionId: string;
  grantId: string;
}

/** The library reads the system's clock, so the look-ups here judge expiry by the shop's. */
const NEVER = new Date(8.64e15);

export type TokenModel = Pick<
  OAuth2Server.AuthorizationCodeModel,
  'getAuthorizationCode' | 'revokeAuthorizationCode'
> &
  OAuth2Server.RefreshTokenModel;

/** `checksRedirect` is false for a request that names no redirect address: PKCE alone binds its code. */
export function tokenModel(context: Context, checksRedirect: boolean): TokenModel {
  const { db, clock, config } = context;
  return {
    getClient: async (clientId) => findClient(config, clientId),

    // The library insists on this, but bearer tokens are checked by `authenticate`, never through it.
    getAccessToken: async () => null,

    async getAuthorizationCode(authorizationCode) {
      const grant = await db
        .selectFrom('oauthGrants')
        .selectAll()
        .where('codeHash', '=', hashToken(authorizationCode))
        .where('codeExpiresAt', '>', clock.now())
        .executeTakeFirst();
      const client = grant && findClient(config, grant.clientId);
      if (!client) return null;
      return {
        authorizationCode,
        client,
        user: { sessionId: grant.sessionId, grantId: grant.id } satisfies Grant,
        expiresAt: NEVER,
        redirectUri: (checksRedirect && grant.redirectUri) || '',
        codeChallenge: grant.codeChallenge ?? undefined,
        codeChallengeMethod: 'S256',
      };
    },

    async revokeAuthorizationCode({ user }) {
      const { numUpdatedRows } = await db
        .updateTable('oauthGrants')
        .set({ codeUsedAt: clock.now() })
        .where('id', '=', (user as Grant).grantId)
        .where('codeUsedAt', 'is', null)
        .executeTakeFirst();
      return numUpdatedRows > 0;
    },

    async getRefreshToken(refreshToken) {
      const live = await findLiveToken(context, refreshToken, ['refresh']);
      if (!live?.grantId) return null;
      const { sessionId, grantId } = live;
      const grant = await db
        .selectFrom('oauthGrants')
        .select('clientId')
        .where('id', '=', grantId)
        .executeTakeFirst();
      const client = grant && findClient(config, grant.clientId);
      return client && { refreshToken, client, user: { sessionId, grantId } satisfies Grant };
    },

    async revokeToken({ refreshToken, user }) {
      if (await spendToken(context, refreshToken)) return true;
      // Two parties hold this token and either may be a thief, so the whole family ends.
      await db
        .deleteFrom('oauthGrants')
        .where('id', '=', (user as Grant).grantId)
        .execute();
      return false;
    },

    saveToken: (_, client, user) =>
      inTransaction(context, async ({ tx }) => {
        const grant = user as Grant;
        const isLive = await tx
          .selectFrom('oauthGrants')
          .select('id')
          .where('id', '=', grant.grantId)
          .forKeyShare()
          .executeTakeFirst();
        if (!isLive) throw new OAuth2Server.InvalidGrantError('Invalid grant: the sign-in has ended');
        // The library's own random tokens are passed over for ours, which name their kind.
        const accessToken = await issueToken(tx, clock.now(), { kind: 'access', ...grant });
        const refreshToken = await issueToken(tx, clock.now(), { kind: 'refresh', ...grant });
        return { accessToken, refreshToken, client, user };
      }),
  };
}
