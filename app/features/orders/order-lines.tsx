import type { ReactNode } from 'react';
import { refusalReasons } from '#contracts/line-refusals';
import { formatMoney, formatPrice } from '#contracts/money';
import type { OrderLine } from '#contracts/orders';
import { DownloadButton } from '~/features/purchases/download-button';
import { Line, LineList } from './line-list';
import styles from './order.module.css';

export function OrderLines({ lines }: { lines: OrderLine[] }): ReactNode {
  return (
    <LineList label="Order lines">
      {lines.map((line) => (
        <Line key={line.id} {...line} name={line.productName} note={<Refusal line={line} />}>
          <strong>{formatPrice(line.totalCents)}</strong>
          {line.granted && (
            <div className={styles.screenOnly}>
              <DownloadButton productId={line.productId} />
            </div>
          )}
        </Line>
      ))}
    </LineList>
  );
}

function Refusal({ line: { refusal, totalCents, refundedCents } }: { line: OrderLine }): ReactNode {
  if (!refusal) return null;
  const progress = refundedCents === totalCents ? 'has been' : 'is being';
  return (
    <p className={styles.refusal}>
      Not delivered, because {refusalReasons[refusal]}.
      {totalCents > 0 && ` Its ${formatMoney(totalCents)} ${progress} refunded.`}
    </p>
  );
}
