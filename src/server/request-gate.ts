import type { Config } from '#platform/config';

/** A request that takes longer is waiting for a provider or a slow client, so its place goes to the next. */
const LEASE_MILLISECONDS = 5000;

export interface Applicant {
  /** `leave` may be called more than once. */
  admit(leave: () => void): void;
  refuse(): void;
}

/** Lets a few in at a time and the rest wait in order, but never many and never for long. */
export function createRequestGate(limits: Config['requests']): (applicant: Applicant) => void {
  const waiting = new Map<Applicant, NodeJS.Timeout>();
  let active = 0;

  function admit(applicant: Applicant): void {
    let hasLeft = false;
    const lease = setTimeout(leave, LEASE_MILLISECONDS).unref();
    function leave(): void {
      if (hasLeft) return;
      hasLeft = true;
      clearTimeout(lease);
      active -= 1;
      admitNext();
    }
    active += 1;
    applicant.admit(leave);
  }

  function admitNext(): void {
    const [next] = waiting.keys();
    if (!next) return;
    clearTimeout(waiting.get(next));
    waiting.delete(next);
    admit(next);
  }

  function giveUpOn(applicant: Applicant): void {
    waiting.delete(applicant);
    applicant.refuse();
  }

  return (applicant) => {
    if (active < limits.active) admit(applicant);
    else if (waiting.size >= limits.waiting) applicant.refuse();
    else waiting.set(applicant, setTimeout(giveUpOn, limits.waitSeconds * 1000, applicant));
  };
}
