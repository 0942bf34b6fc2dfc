import { z } from 'zod';
import { after, DAY } from '#platform/clock';
import type { ProviderAccount, Statement, StatementLine } from '../account';
import { centsOf } from './amounts';
import type { PayPalClient } from './client';

/** PayPal searches 31 days at most. */
const SEARCH_SPAN = 30 * DAY;

const cents = z.object({ currency_code: z.string(), value: z.string() }).transform(centsOf);
const moment = z.coerce.date();

const balancesSchema = z.object({
  balances: z.array(z.object({ currency: z.string(), available_balance: cents.optional() })),
});
const captureSchema = z.object({
  seller_receivable_breakdown: z.object({ paypal_fee: cents.optional() }).optional(),
});
const transactionSchema = z.object({
  transaction_id: z.string(),
  transaction_event_code: z.string(),
  transaction_initiation_date: moment,
  transaction_amount: cents,
  fee_amount: cents.optional(),
});
const pageSchema = z.object({
  transaction_details: z.array(z.object({ transaction_info: transactionSchema })).default([]),
  last_refreshed_datetime: moment.optional(),
  total_pages: z.number().default(0),
});

/** By PayPal's transaction event code, or else by its group, which is the code's first three characters. */
const categories: Partial<Record<string, StatementLine['category']>> = {
  T00: 'payment',
  T0001: 'payout',
  T01: 'fee',
  T0104: 'payout',
  T0106: 'dispute',
  T03: 'bank',
  T04: 'bank',
  T1106: 'dispute',
  T1107: 'refund',
  T1110: 'dispute',
  T1111: 'dispute',
  T1114: 'payout',
  T1115: 'payout',
  T12: 'dispute',
};

export function payPalAccount(client: PayPalClient): ProviderAccount {
  async function search(start: Date, end: Date): Promise<Statement> {
    const lines: StatementLine[] = [];
    for (let page = 1; ; page++) {
      const query = new URLSearchParams({
        start_date: start.toISOString(),
        end_date: end.toISOString(),
        transaction_currency: 'USD',
        page_size: '500',
        page: String(page),
      });
      const found = pageSchema.parse(await client.get(`/v1/reporting/transactions?${query}`));
      lines.push(...found.transaction_details.map(({ transaction_info: info }) => lineOf(info)));
      if (page >= found.total_pages) return { lines, completeUntil: found.last_refreshed_datetime ?? end };
    }
  }

  return {
    async availableCents() {
      const { balances } = balancesSchema.parse(await client.get('/v1/reporting/balances?currency_code=USD'));
      return balances.find(({ currency }) => currency === 'USD')?.available_balance ?? 0;
    },

    async feeOf(chargeId) {
      const capture = captureSchema.parse(await client.get(`/v2/payments/captures/${chargeId}`));
      const breakdown = capture.seller_receivable_breakdown;
      return breakdown ? (breakdown.paypal_fee ?? 0) : null;
    },

    async statement(since, now) {
      const parts: Statement[] = [];
      for (let start = since; start < now; start = after(start, SEARCH_SPAN))
        parts.push(await search(start, earlier(after(start, SEARCH_SPAN), now)));
      return {
        lines: parts.flatMap(({ lines }) => lines),
        completeUntil: earlier(parts.at(-1)?.completeUntil ?? now, now),
      };
    },
  };
}

function earlier(one: Date, other: Date): Date {
  return one < other ? one : other;
}

function lineOf(info: z.output<typeof transactionSchema>): StatementLine {
  const { transaction_event_code: code, transaction_amount: amountCents } = info;
  return {
    // PayPal uses a transaction's id again for what undoes it.
    id: `${info.transaction_id}:${code}:${amountCents < 0 ? 'out' : 'in'}`,
    category: categories[code] ?? categories[code.slice(0, 3)] ?? 'other',
    netCents: amountCents + (info.fee_amount ?? 0),
    happenedAt: info.transaction_initiation_date,
  };
}
