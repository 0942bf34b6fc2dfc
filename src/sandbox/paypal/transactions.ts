import { z } from 'zod';
import { DAY } from '#platform/clock';
import type { MovementType, Transaction } from '../balance';
import type { PayPalDesk } from './desk';
import { amountOf, payPalError } from './orders';

const LONGEST_SEARCH = 31 * DAY;

const eventCodes: Record<MovementType, string> = {
  charge: 'T0006',
  invoice: 'T0002',
  refund: 'T1107',
  refund_failure: 'T1107',
  dispute: 'T1110',
  dispute_reversal: 'T1111',
  payout: 'T0001',
  payout_return: 'T1114',
  top_up: 'T0300',
  withdrawal: 'T0400',
};

const moment = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
const searchSchema = z
  .object({
    start_date: moment,
    end_date: moment,
    page: z.coerce.number().int().min(1).default(1),
    page_size: z.coerce.number().int().min(1).max(500).default(100),
  })
  .refine((search) => search.end_date - search.start_date <= LONGEST_SEARCH, 'The range is over 31 days.');

export function registerTransactions({ api, context, balance }: PayPalDesk): void {
  api.get('/v1/reporting/balances', async () => {
    const total = amountOf(await balance.totalCents());
    return {
      as_of_time: context.clock.now().toISOString(),
      balances: [{ currency: 'USD', primary: true, total_balance: total, available_balance: total }],
    };
  });

  api.get('/v1/reporting/transactions', async ({ query }) => {
    const search = searchSchema.safeParse(query);
    if (!search.success) throw payPalError(400, 'INVALID_PARAMETER_VALUE', z.prettifyError(search.error));
    const { start_date: start, end_date: end, page, page_size: size } = search.data;
    const matching = (await balance.transactions())
      .filter(({ createdAt }) => Date.parse(createdAt) >= start && Date.parse(createdAt) <= end)
      .toReversed();
    return {
      transaction_details: matching.slice((page - 1) * size, page * size).map(transactionObject),
      last_refreshed_datetime: context.clock.now().toISOString(),
      page,
      total_items: matching.length,
      total_pages: Math.ceil(matching.length / size),
    };
  });
}

function transactionObject({ type, sourceId, amountCents, feeCents, createdAt }: Transaction): object {
  return {
    transaction_info: {
      transaction_id: sourceId,
      transaction_event_code: eventCodes[type],
      transaction_initiation_date: createdAt,
      transaction_status: 'S',
      transaction_amount: amountOf(amountCents),
      fee_amount: feeCents === 0 ? undefined : amountOf(-feeCents),
    },
  };
}
