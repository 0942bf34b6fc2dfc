import { invalidField } from '#platform/errors';

interface Period {
  startsAt: Date;
  endsAt: Date | null;
}

export function phaseOf({ startsAt, endsAt }: Period, now: Date): 'scheduled' | 'running' | 'ended' {
  if (endsAt && endsAt <= now) return 'ended';
  return startsAt > now ? 'scheduled' : 'running';
}

export function requireEndAfterStart({ startsAt, endsAt }: Period): void {
  if (endsAt && endsAt <= startsAt) throw invalidField('endsAt', 'The end must come after the start.');
}

/** Nothing is backdated: a sale's previous price is reckoned from its start. */
export function startOf(wanted: string | null | undefined, now: Date): Date {
  return wanted && new Date(wanted) > now ? new Date(wanted) : now;
}
