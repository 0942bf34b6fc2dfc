/** Work whose process has not renewed its lease for this long has died, and another may take it over. */
export const LEASE_MILLISECONDS = 30_000;

/** Calls `renew` often enough to keep a lease through one failure. Gives the function that stops it. */
export function keepRenewing(renew: () => Promise<unknown>): () => void {
  // A renewal fails when the database is away, which the work itself reports.
  const timer = setInterval(() => void renew().catch(() => undefined), LEASE_MILLISECONDS / 3).unref();
  return () => clearInterval(timer);
}
