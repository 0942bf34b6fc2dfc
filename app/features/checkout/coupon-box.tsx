import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '#contracts/money';
import { IconButton } from '~/ui/button';
import { ApplyField } from './apply-field';
import styles from './checkout.module.css';
import type { CheckoutQuote } from './use-quote';

interface CouponBoxProps {
  quote: CheckoutQuote | undefined;
  code: string | null;
  onChange: (code: string | null) => void;
}

export function CouponBox({ quote, code, onChange }: CouponBoxProps): ReactNode {
  const answer = quote?.choices.coupon === code ? quote : null;
  if (!answer?.couponCode) {
    return (
      <ApplyField
        label="Coupon code"
        action="Apply"
        applied={code ?? ''}
        error={answer?.couponRefusal}
        onApply={(typed) => onChange(typed || null)}
      />
    );
  }
  return (
    <dl className={styles.sums}>
      <dt>Subtotal</dt>
      <dd>{formatMoney(answer.totalCents + answer.discountCents)}</dd>
      <dt>
        Coupon {answer.couponCode}
        <IconButton icon={X} size="small" label="Remove the coupon" onClick={() => onChange(null)} />
      </dt>
      <dd className={styles.price}>−{formatMoney(answer.discountCents)}</dd>
    </dl>
  );
}
