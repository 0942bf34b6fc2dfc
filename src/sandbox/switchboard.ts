import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Context } from '#platform/context';
import { parseInput } from '#platform/errors';
import { jsonOf } from './provider-kit';
import { records } from './store';

const faultsSchema = z.object({
  withholdWebhooks: z.boolean().default(false),
  /** API calls whose path contains this are answered with a server error. */
  failCalls: z.string().optional(),
});

export interface SandboxEvent {
  id: string;
  checkoutId?: string;
  body: string;
}

/** How a provider misbehaves on request, and its webhooks, which are the first thing to go wrong. */
export interface Switchboard {
  shouldFail(request: FastifyRequest): boolean;
  announce(event: SandboxEvent): Promise<void>;
}

export function registerSwitchboard(
  provider: FastifyInstance,
  { db, log }: Context,
  name: string,
  sign: (body: string) => Record<string, string>,
): Switchboard {
  const events = records<SandboxEvent>(db, `${name}-event`);
  let faults = faultsSchema.parse({});

  async function deliver({ id, body }: SandboxEvent): Promise<number> {
    const { statusCode } = await provider.inject({
      method: 'POST',
      url: `/api/${name}/webhook`,
      headers: { 'content-type': 'application/json', ...sign(body) },
      payload: body,
    });
    if (statusCode >= 300) log.warn({ id, statusCode }, 'The shop did not take a sandbox webhook');
    return statusCode;
  }

  provider.put('/faults', async (request) => {
    faults = parseInput(faultsSchema, jsonOf(request));
    return faults;
  });

  provider.post<{ Params: { id: string } }>('/pay/:id/redeliver', async ({ params }) => {
    const statuses = [];
    for (const event of await events.find({ checkoutId: params.id })) statuses.push(await deliver(event));
    return { statuses };
  });

  return {
    shouldFail: ({ url }) => faults.failCalls !== undefined && url.includes(faults.failCalls),
    async announce(event) {
      await events.put(event.id, event);
      if (!faults.withholdWebhooks) await deliver(event);
    },
  };
}
