import { createHash } from 'node:crypto';
import { z } from 'zod';

const chance = z.number().min(0).max(1).default(0);

export const faultsSchema = z.strictObject({
  withholdWebhooks: z.boolean().default(false),
  /** API calls whose path contains this are answered with a server error. */
  failCalls: z.string().optional(),
  /** API calls whose path contains this are carried out, and then never answered. */
  timeOutCalls: z.string().optional(),
  /** Stripe keeps a charge's fee to itself, and sends `charge.updated` once this ends. */
  lateFees: z.boolean().default(false),
  /** Decides which webhooks and calls the chances below fall on. */
  seed: z.int().default(0),
  dropWebhooks: chance,
  duplicateWebhooks: chance,
  delayWebhooks: chance,
  reorderWebhooks: chance,
  rateLimits: chance,
  serverErrors: chance,
  timeOuts: chance,
});
export type Faults = z.output<typeof faultsSchema>;

/** Gives a function that is true with the chance that it is given, in the same order for the same seed. */
export function seededChances(seed: number): (chance: number) => boolean {
  let draws = 0;
  return (wanted) =>
    wanted > 0 && createHash('sha1').update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32 < wanted;
}
