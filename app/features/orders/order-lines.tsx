import type { ReactNode } from 'react';
import { refusalReason } from '#contracts/line-refusals';
import { formatMoney, formatPrice } from '#contracts/money';
import type { Order, OrderLine } from '#contracts/orders';
import { subtotalOf } from '#contracts/receipt';
import { DownloadButton } from '~/features/purchases/download-button';
import { Line, LineList } from './line-list';
import styles from './order.module.css';

export function OrderLines({ order: { lines, giftTo } }: { order: Order }): ReactNode {
  const isGift = giftTo !== null;
  return (
    <LineList label="Order lines">
      {lines.map((line) => (
        <Line
          key={line.id}
          {...line}
          name={line.productName}
          note={
            <>
              <Savings line={line} />
              <Refusal line={line} isGift={isGift} />
            </>
          }
        >
          <strong>{formatPrice(subtotalOf(line))}</strong>
          {line.granted && !isGift && (
            <div className={styles.screenOnly}>
              <DownloadButton productId={line.productId} />
            </div>
          )}
        </Line>
      ))}
    </LineList>
  );
}

function Savings({ line }: { line: OrderLine }): ReactNode {
  const notes = [
    line.bundleName && `Part of ${line.bundleName}`,
    line.saleDiscountCents > 0 && 'Bought on sale',
    line.upgradeCreditCents > 0 && `Upgrade, with ${formatMoney(line.upgradeCreditCents)} credited`,
  ].filter(Boolean);
  return notes.length > 0 && <span className="muted">{notes.join(' · ')}</span>;
}

function Refusal({ line, isGift }: { line: OrderLine; isGift: boolean }): ReactNode {
  const { refusal, totalCents, refundedCents } = line;
  if (!refusal) return null;
  const progress = refundedCents === totalCents ? 'has been' : 'is being';
  return (
    <p className={styles.refusal}>
      Not delivered, because {refusalReason(refusal, isGift)}.
      {totalCents > 0 && ` Its ${formatMoney(totalCents)} ${progress} refunded.`}
    </p>
  );
}
