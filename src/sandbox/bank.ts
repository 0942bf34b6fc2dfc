import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parseInput } from '#platform/errors';
import { newId } from '#platform/ids';
import type { Balance } from './balance';
import { jsonOf, Refusal } from './provider-kit';

const transferSchema = z.object({ amountCents: z.int().min(1).max(99_999_999) });

/** What an operator does in a provider's dashboard: looks at the balance, and moves money to and from their bank. */
export function registerBank(pages: FastifyInstance, balance: Balance): void {
  const statement = async (): Promise<object> => ({
    balanceCents: await balance.totalCents(),
    transactions: await balance.transactions(),
  });

  pages.get('/balance', statement);

  pages.post('/top-ups', async (request) => {
    const { amountCents } = parseInput(transferSchema, jsonOf(request));
    await balance.record({ type: 'top_up', sourceId: newId('tu'), amountCents });
    return statement();
  });

  pages.post('/withdrawals', async (request) => {
    const { amountCents } = parseInput(transferSchema, jsonOf(request));
    if (!(await balance.spend({ type: 'withdrawal', sourceId: newId('po'), amountCents: -amountCents })))
      throw new Refusal(422, { message: 'The balance cannot fund this withdrawal.' });
    return statement();
  });
}
