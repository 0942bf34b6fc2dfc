import type { AccessToken, Member } from '#contracts/identity';
import { api } from '~/api/browser';
import { clearAuthToken, needsRenewal, saveAuthToken } from './auth-token';

/** Asks whom the cookie signs in, and brings `authToken` into step, which in turn tells the other tabs. */
export async function loadSession(granted?: AccessToken): Promise<Member | null> {
  const { member } = await api('GET /api/auth/session');
  if (!member) clearAuthToken();
  else if (granted) saveAuthToken(member.id, granted);
  else if (needsRenewal(member.id)) saveAuthToken(member.id, await api('POST /api/auth/access-token'));
  return member;
}
