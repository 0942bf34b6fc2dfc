import { sql, type RawBuilder } from 'kysely';
import type { AuditCheck } from '#platform/module';

function check(name: string, faults: RawBuilder<unknown>): AuditCheck {
  return { name, findFaults: async ({ db }) => (await faults.$castTo<object>().execute(db)).rows };
}

export const auditChecks: AuditCheck[] = [
  check(
    "Every order's total is the sum of its lines",
    sql`select orders.id, orders.total_cents, sum(line.total_cents) as lines_cents
        from orders left join order_lines line on line.order_id = orders.id
        group by orders.id
        having orders.total_cents is distinct from sum(line.total_cents)`,
  ),
  check(
    'An order is paid exactly when its payment is, and for the same amount',
    sql`select orders.id, orders.status, orders.total_cents, payments.status as payment_status, payments.amount_cents
        from orders join payments on payments.id = orders.payment_id
        where (orders.paid_at is not null) <> (payments.status = 'paid') or orders.total_cents <> payments.amount_cents`,
  ),
  check(
    "A paid order's lines, and no others, are sold or have a refund",
    sql`select line.id, line.order_id, orders.status, line.sold_at, line.refusal
        from order_lines line join orders on orders.id = line.order_id
        where (orders.paid_at is not null) <> (line.sold_at is not null or line.refusal is not null)
          or (line.refusal is not null and line.total_cents <>
            (select coalesce(sum(amount_cents), 0) from order_refund_lines where order_line_id = line.id))`,
  ),
  check(
    'Every sold line has its entitlement, and every bought entitlement its sold line',
    sql`select line.id as order_line_id, entitlement.id as entitlement_id
        from (select * from order_lines where sold_at is not null) line
        full join (select * from entitlements where order_line_id is not null and revoked_at is null) entitlement
          on entitlement.order_line_id = line.id and entitlement.variant_id = line.variant_id
            and (line.holder_id is null or entitlement.user_id = line.holder_id)
        where line.id is null or entitlement.id is null`,
  ),
  check(
    'Paid orders, and no others, have receipts, numbered without a gap',
    sql`select id, receipt_number from orders
        where (paid_at is null) <> (receipt_number is null)
          or receipt_number > (select count(receipt_number) from orders)`,
  ),
  check(
    'The books hold what the orders say, account by account',
    sql`with expected as (
          select line.order_id, share.account, share.holder, share.cents
          from order_lines line
          join orders on orders.id = line.order_id and orders.paid_at is not null
          left join payments on payments.id = orders.payment_id
          cross join lateral (values
            ('cash', payments.provider, line.total_cents - line.refunded_cents, true),
            ('studio_earnings', line.studio_id collate "default", line.commission_cents - line.gross_cents, line.sold_at is not null),
            ('platform_coupons', null, line.platform_discount_cents, line.sold_at is not null),
            ('tax_due', null, -line.tax_cents, line.sold_at is not null),
            ('commission', null, -line.commission_cents, line.sold_at is not null),
            ('refunds_due', null, line.refunded_cents - line.total_cents, line.refusal is not null)
          ) as share (account, holder, cents, applies)
          where share.applies
        ), booked as (
          select posting.reference, entry.account, coalesce(entry.provider, entry.studio_id collate "default"), -entry.amount_cents
          from ledger_entries entry join ledger_postings posting on posting.id = entry.posting_id
          where posting.kind in ('sale', 'refund')
        )
        select order_id, account, holder, sum(cents) as missing_cents
        from (select * from expected union all select * from booked) both_sides
        group by order_id, account, holder
        having sum(cents) <> 0`,
  ),
];
