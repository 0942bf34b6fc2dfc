import { formatMoney } from '#contracts/money';
import type { PaymentProviderName } from '#contracts/payments';
import { providerNames } from '#contracts/provider-names';
import { mailAdmins } from '#modules/notifications';
import { readProviderBalance } from '#modules/payments';
import { inTransaction, type Context, type Step } from '#platform/context';
import { defineJob } from '#platform/jobs/define';
import type { PayoutRow } from './tables';
import { unsentStatuses } from './transitions';

export const topUpJob = defineJob<{ provider: PaymentProviderName }>(
  'payouts.ask-for-top-up',
  (context, { provider }) => mailShortfall(context, provider),
);

/** The first payout to wait speaks for those behind it. */
export async function askForTopUp(step: Step, { id, provider }: PayoutRow): Promise<void> {
  const ahead = await step.tx
    .selectFrom('payouts')
    .select('id')
    .where('provider', '=', provider)
    .where('status', '=', 'waiting')
    .where('id', '!=', id)
    .executeTakeFirst();
  if (!ahead) await step.jobs.enqueue(step, topUpJob, { provider });
}

export async function remindOfTopUps(step: Step): Promise<void> {
  const short = await step.tx
    .selectFrom('payouts')
    .select('provider')
    .distinct()
    .where('status', '=', 'waiting')
    .execute();
  for (const payload of short) await step.jobs.enqueue(step, topUpJob, payload);
}

async function mailShortfall(context: Context, provider: PaymentProviderName): Promise<void> {
  const { config, db } = context;
  const unsent = await db
    .selectFrom('payouts')
    .select('amountCents')
    .where('provider', '=', provider)
    .where('status', 'in', unsentStatuses)
    .execute();
  if (unsent.length === 0) return;
  const dueCents = unsent.reduce((sum, { amountCents }) => sum + amountCents, 0);
  const balanceCents = await readProviderBalance(config, provider);
  const shortCents = dueCents - balanceCents;
  const name = providerNames[provider];

  await inTransaction(context, (step) =>
    mailAdmins(step, {
      subject: shortCents > 0 ? `Top up ${name} by ${formatMoney(shortCents)}` : `Top up ${name}`,
      paragraphs: [
        `The shop's balance at ${name} cannot fund the payouts that are due. Add what is missing, and any fee that ${name} charges on a payout. They then leave by themselves.`,
      ],
      rows: [
        ['Payouts waiting', String(unsent.length)],
        ['Due', formatMoney(dueCents)],
        [`Available at ${name}`, formatMoney(balanceCents)],
      ],
      action: { label: 'Open the finance page', url: `${config.publicUrl}/admin/finance` },
    }),
  );
}
