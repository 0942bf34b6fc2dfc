import { sql } from 'kysely';
import { check } from '../audit-checks';

export const refundAuditChecks = [
  check(
    "Every line's refunded and disputed amounts are the sums of its shares",
    sql`select line.id, line.order_id, refunded_cents, disputed_cents, refunds.cents as refunds, disputes.cents as disputes
        from order_lines line
        left join (
          select order_line_id, sum(amount_cents) as cents
          from order_refund_lines join order_refunds on id = refund_id where status <> 'failed' group by 1
        ) refunds on refunds.order_line_id = line.id
        left join (
          select order_line_id, sum(amount_cents) as cents
          from order_dispute_lines join order_disputes on id = dispute_id where status <> 'won' group by 1
        ) disputes on disputes.order_line_id = line.id
        where refunded_cents <> coalesce(refunds.cents, 0) or disputed_cents <> coalesce(disputes.cents, 0)
          or (refunded_at is not null) <> (refunds.cents is not null and refunded_cents = total_cents)`,
  ),
  check(
    "Every refund's shares add up to what its provider was asked for",
    sql`select refund.id, refund.order_id, told.amount_cents, sum(share.amount_cents) as shares_cents
        from order_refunds refund
        left join payment_refunds told on told.id = refund.payment_refund_id
        left join order_refund_lines share on share.refund_id = refund.id
        group by refund.id, told.id
        having coalesce(told.amount_cents, 0) is distinct from sum(share.amount_cents)`,
  ),
  check(
    "Every dispute's fee is booked as its provider charged it",
    sql`select dispute.id, dispute.order_id, dispute.fee_cents, dispute.returned_fee_cents
        from order_disputes dispute
        where dispute.returned_fee_cents - dispute.fee_cents <> (
          select coalesce(sum(amount_cents), 0) from ledger_postings join ledger_entries on posting_id = id
          where reference = dispute.order_id and account = 'cash'
            and starts_with(idempotency_key, 'dispute-fee:' || dispute.id))`,
  ),
];
