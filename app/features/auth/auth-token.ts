import type { AccessToken } from '#contracts/identity';

export const AUTH_TOKEN_KEY = 'authToken';
const SIGN_IN_DATA_KEY = 'signInData';
const RENEWAL_MARGIN_MS = 2 * 60_000;

/** Storage can be switched off or full. The cookie still signs the member in, so that is no failure. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function saveAuthToken(memberId: string, { accessToken, expiresIn }: AccessToken): void {
  withStorage((storage) => {
    storage.setItem(SIGN_IN_DATA_KEY, JSON.stringify({ memberId, expiresAt: Date.now() + expiresIn * 1000 }));
    storage.setItem(AUTH_TOKEN_KEY, accessToken);
  });
}

export function clearAuthToken(): void {
  withStorage((storage) => {
    storage.removeItem(SIGN_IN_DATA_KEY);
    storage.removeItem(AUTH_TOKEN_KEY);
  });
}

/** Whether the stored token is missing, another member's or about to expire. */
export function needsRenewal(memberId: string): boolean {
  const isFresh = withStorage((storage) => {
    const saved = JSON.parse(storage.getItem(SIGN_IN_DATA_KEY) ?? '') as {
      memberId: string;
      expiresAt: number;
    };
    return (
      storage.getItem(AUTH_TOKEN_KEY) &&
      saved.memberId === memberId &&
      saved.expiresAt > Date.now() + RENEWAL_MARGIN_MS
    );
  });
  return !isFresh;
}
