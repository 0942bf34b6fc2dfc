import { after, DAY } from '#platform/clock';
import type { Context } from '#platform/context';

/** How long ago the demo's members joined and its studios opened, in days. */
export const OPENING_DAY = 130;

/** The shop as it was some days ago: a use case that is given this dates its work then. */
export function daysAgo(context: Context, days: number): Context {
  return { ...context, clock: { now: () => after(context.clock.now(), -days * DAY) } };
}
