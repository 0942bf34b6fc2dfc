import type { CreatedApiToken, NewApiToken } from '#contracts/api-tokens';
import { tokenScopes } from '#contracts/rights';
import type { Actor } from '#platform/actor';
import { after, DAY } from '#platform/clock';
import type { Context } from '#platform/context';
import { hashToken, newId, newToken } from '#platform/ids';
import { API_TOKEN_PREFIX } from './authenticate-api-token';
import { toApiToken } from './list-api-tokens';

export async function createApiToken(
  { db, clock }: Context,
  actor: Actor,
  { name, scopes, expiresInDays }: NewApiToken,
): Promise<CreatedApiToken> {
  const token = newToken(API_TOKEN_PREFIX);
  const row = await db
    .insertInto('apiTokens')
    .values({
      id: newId('tok'),
      userId: actor.userId,
      name,
      tokenHash: hashToken(token),
      hint: token.slice(-4),
      scopes: tokenScopes.filter((scope) => scopes.includes(scope)),
      createdAt: clock.now(),
      expiresAt: expiresInDays ? after(clock.now(), expiresInDays * DAY) : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...toApiToken(row, clock.now()), token };
}
