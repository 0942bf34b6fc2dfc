import type { PaymentProviderName } from '#contracts/payments';
import { shareOut } from '#contracts/share-out';
import { credit, type Entry } from '#modules/ledger';
import { mailAdmins } from '#modules/notifications';
import type { PaymentDispute } from '#modules/payments';
import type { Step } from '#platform/context';
import type { Database } from '#platform/database/types';
import { readLines } from '../order-rows';
import { amendLine, debitStudio, postAmendment } from '../refunds/amend-line';
import { groupByStudio } from '../refunds/group-by-studio';
import { mailStudio } from '../refunds/mail-staff';
import type { BookedDispute } from '../refunds/tables';
import type { OrderLineRow, OrderRow } from '../tables';
import { adminDisputeLetter, studioDisputeLetter } from './letters';
import { shareDispute } from './share-dispute';

type Told = PaymentDispute & { provider: PaymentProviderName };
type Share = OrderLineRow & { shareCents: number };

const nothingMoved = { withdrawnCents: 0, returnedCents: 0, feeCents: 0, returnedFeeCents: 0 };

/** Studios follow a dispute's status, and cash follows the money that its provider says has moved. */
export async function followDisputes(step: Step, order: OrderRow): Promise<void> {
  const { tx } = step;
  const disputes = await tx
    .selectFrom('paymentDisputes as dispute')
    .innerJoin('payments', 'payments.id', 'dispute.paymentId')
    .selectAll('dispute')
    .select('payments.provider')
    .where('paymentId', '=', order.paymentId)
    .orderBy('dispute.id')
    .execute();
  for (const told of disputes) {
    const { id, status, withdrawnCents, returnedCents, feeCents, returnedFeeCents } = told;
    const isInquiry = status === 'inquiry' || (status === 'won' && withdrawnCents + feeCents === 0);
    const known = await tx.selectFrom('orderDisputes').selectAll().where('id', '=', id).executeTakeFirst();
    if (status === 'inquiry' || (isInquiry && !known)) continue;

    const booked = known ?? (await recordDispute(step, order, told));
    await bookWithdrawal(step, booked, told, !known);
    await bookVerdict(step, booked, told);
    await bookFees(step, booked, told);
    await tx
      .updateTable('orderDisputes')
      .set({ status, withdrawnCents, returnedCents, feeCents, returnedFeeCents })
      .where('id', '=', id)
      .execute();
    if (status !== known?.status) await announce(step, { ...told, status }, order.id);
  }
}

async function recordDispute(
  { tx }: Step,
  order: OrderRow,
  { id, amountCents }: Told,
): Promise<BookedDispute> {
  const booked: BookedDispute = { id, orderId: order.id, status: 'open', ...nothingMoved };
  await tx.insertInto('orderDisputes').values(booked).execute();
  await shareDispute(tx, id, amountCents, await readLines(tx, order.id));
  return booked;
}

async function bookWithdrawal(step: Step, booked: BookedDispute, told: Told, isNew: boolean): Promise<void> {
  const entries = [cashOut(told, told.withdrawnCents - booked.withdrawnCents)];
  for (const line of isNew ? await readShares(step.tx, told.id) : [])
    entries.push(...(await amendLine(step, line, { disputedCents: line.disputedCents + line.shareCents })));
  const idempotencyKey = `dispute:${told.id}:${told.withdrawnCents}`;
  await postAmendment(step, { idempotencyKey, kind: 'dispute', reference: booked.orderId }, entries);
}

async function bookVerdict(step: Step, booked: BookedDispute, told: Told): Promise<void> {
  const entries = [cashOut(told, booked.returnedCents - told.returnedCents)];
  for (const line of told.status === booked.status ? [] : await readShares(step.tx, told.id)) {
    const amendment =
      told.status === 'won'
        ? { disputedCents: line.disputedCents - line.shareCents }
        : { chargedBackAt: step.clock.now() };
    entries.push(...(await amendLine(step, line, amendment)));
  }
  const idempotencyKey = `dispute-${told.status}:${told.id}:${told.returnedCents}`;
  await postAmendment(step, { idempotencyKey, kind: 'dispute_reversal', reference: booked.orderId }, entries);
}

/** Shared by running totals, so that a returned fee goes back to each studio exactly as it was taken. */
async function bookFees(step: Step, booked: BookedDispute, told: Told): Promise<void> {
  const lines = await readShares(step.tx, told.id);
  const weights = lines.map(({ shareCents }) => shareCents);
  const charged = told.feeCents - booked.returnedFeeCents;
  const moves = [
    { kind: 'dispute_fee', from: booked.feeCents - booked.returnedFeeCents, to: charged },
    { kind: 'dispute_reversal', from: charged, to: told.feeCents - told.returnedFeeCents },
  ] as const;
  for (const { kind, from, to } of moves.filter((move) => move.from !== move.to)) {
    const [before, after] = [shareOut(Math.max(from, 0), weights), shareOut(Math.max(to, 0), weights)];
    const entries = [cashOut(told, to - from)];
    for (const [index, line] of lines.entries()) {
      if (line.soldAt)
        entries.push(await debitStudio(step, line, (after[index] ?? 0) - (before[index] ?? 0)));
    }
    const idempotencyKey = `dispute-fee:${told.id}:${kind}:${told.feeCents}:${told.returnedFeeCents}`;
    await postAmendment(step, { idempotencyKey, kind, reference: booked.orderId }, entries);
  }
}

async function announce(
  step: Step,
  told: Told & Pick<BookedDispute, 'status'>,
  orderId: string,
): Promise<void> {
  const { publicUrl } = step.config;
  const sold = (await readShares(step.tx, told.id)).filter(({ soldAt }) => soldAt);
  for (const [studioId, lines] of groupByStudio(sold))
    await mailStudio(step, studioId, studioDisputeLetter(told.status, orderId, lines));
  if (told.status === 'open') await mailAdmins(step, adminDisputeLetter(publicUrl, told));
}

function cashOut({ provider }: Told, cents: number): Entry {
  return credit({ account: 'cash', provider }, cents);
}

function readShares(db: Database, disputeId: string): Promise<Share[]> {
  return db
    .selectFrom('orderDisputeLines as share')
    .innerJoin('orderLines', 'orderLines.id', 'share.orderLineId')
    .selectAll('orderLines')
    .select('share.amountCents as shareCents')
    .where('disputeId', '=', disputeId)
    .orderBy('position')
    .execute();
}
