import type { FastifyRequest } from 'fastify';
import type { Endpoint } from '#contracts/endpoint';
import type { Actor } from '#platform/actor';
import { after, DAY, HOUR } from '#platform/clock';
import type { Context } from '#platform/context';
import { toJson } from '#platform/database/types';
import { brokenRule, invalidField } from '#platform/errors';
import { hashToken } from '#platform/ids';
import type { Schedule } from '#platform/jobs/define';

interface KeyedCall {
  endpoint: Endpoint;
  actor: Actor | null;
  request: FastifyRequest;
}

/** Runs a member's POST once for each Idempotency-Key. A refusal frees the key, since it changed nothing. */
export async function onceForKey(
  { db, clock }: Context,
  { endpoint, actor, request }: KeyedCall,
  run: () => Promise<unknown>,
): Promise<unknown> {
  const key = request.headers['idempotency-key'];
  if (typeof key !== 'string' || request.method !== 'POST' || !actor) return run();
  if (key.length < 1 || key.length > 255) throw invalidField('Idempotency-Key', 'Use 1 to 255 characters.');

  const id = { userId: actor.userId, key };
  // The hash of a body that holds a password would be a quick way to guess it.
  const body = JSON.stringify(request.body ?? null, (name, value) => (/password/i.test(name) ? '' : value));
  const requestHash = hashToken(`${request.url}\n${body}`);
  const claim = await db
    .insertInto('idempotencyKeys')
    .values({ ...id, requestHash, createdAt: clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .returning('key')
    .executeTakeFirst();

  if (!claim) {
    const first = await db
      .selectFrom('idempotencyKeys')
      .selectAll()
      .where((row) => row.and(id))
      .executeTakeFirst();
    if (first && first.requestHash !== requestHash) {
      throw brokenRule('IDEMPOTENCY_KEY_REUSED', 'This Idempotency-Key was used for a different request.');
    }
    if (!first?.reply) {
      throw brokenRule(
        'REQUEST_IN_PROGRESS',
        'The first request with this Idempotency-Key has not finished.',
      );
    }
    if (endpoint.secretReply) {
      throw brokenRule(
        'ALREADY_DONE',
        'This was already done, and its reply holds a secret that is shown once.',
      );
    }
    return first.reply.body;
  }

  const result = await run().catch(async (error: unknown) => {
    await db
      .deleteFrom('idempotencyKeys')
      .where((row) => row.and(id))
      .execute();
    throw error;
  });
  const reply = toJson<{ body?: unknown }>(endpoint.secretReply ? {} : { body: result });
  await db
    .updateTable('idempotencyKeys')
    .set({ reply })
    .where((row) => row.and(id))
    .execute();
  return result;
}

/** A key lasts a day, and one whose request died with its server an hour. */
export const forgetKeysSchedule: Schedule = {
  name: 'platform.forget-idempotency-keys',
  cron: '43 * * * *',
  async run({ db, clock }) {
    await db
      .deleteFrom('idempotencyKeys')
      .where((row) =>
        row('createdAt', '<', after(clock.now(), -DAY)).or(
          row('reply', 'is', null).and('createdAt', '<', after(clock.now(), -HOUR)),
        ),
      )
      .execute();
  },
};
