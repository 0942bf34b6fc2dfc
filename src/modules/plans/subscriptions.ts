import type { Database } from '#platform/database/types';
import type { Subscription, SubscriptionStatus } from './tables';

const nextStatuses: Record<SubscriptionStatus, SubscriptionStatus[]> = {
  // With webhooks lost, a subscription can be first heard of in any state.
  checkout: ['abandoned', 'active', 'past_due', 'ended'],
  active: ['past_due', 'ended'],
  past_due: ['active', 'ended'],
  abandoned: [],
  ended: [],
};

export function canBecome(from: SubscriptionStatus, to: SubscriptionStatus): boolean {
  return nextStatuses[from].includes(to);
}

export function readSubscription(db: Database, id: string): Promise<Subscription> {
  return db.selectFrom('planSubscriptions').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** A studio has one at most. */
export function findLiveSubscription(db: Database, studioId: string): Promise<Subscription | undefined> {
  return db
    .selectFrom('planSubscriptions')
    .selectAll()
    .where('studioId', '=', studioId)
    .where('status', 'in', ['checkout', 'active', 'past_due'])
    .executeTakeFirst();
}

export function planPath(studioId: string): string {
  return `/studio-dashboard/${studioId}/plan`;
}
