import { useState, type ReactNode } from 'react';
import { formatMoney, toCents, toDollars } from '#contracts/money';
import { useSite } from '~/features/shell/use-site';
import { Card } from '~/ui/card';
import { TextField } from '~/ui/field';
import styles from './earnings-calculator.module.css';
import { useFees } from './use-fees';

const EXAMPLE_PRICE_CENTS = 2000;

export function EarningsCalculator(): ReactNode {
  const { commissionBasisPoints, minimumPriceCents } = useSite().settings;
  const { commission, minimumPrice } = useFees();
  const [typed, setTyped] = useState(toDollars(Math.max(EXAMPLE_PRICE_CENTS, minimumPriceCents)).toFixed(2));

  const priceCents = /^\d{1,6}([.,]\d{0,2})?$/.test(typed.trim())
    ? toCents(Number(typed.replace(',', '.')))
    : NaN;
  const isAllowed = priceCents === 0 || priceCents >= minimumPriceCents;
  const commissionCents = Math.floor((priceCents * commissionBasisPoints) / 10_000);
  const show = (cents: number): string => (isAllowed ? formatMoney(cents) : '–');

  return (
    <Card className={styles.calculator}>
      <TextField
        label="Try a price"
        prefix="$"
        inputMode="decimal"
        autoComplete="off"
        value={typed}
        error={isAllowed ? undefined : `Type 0, or a price of ${minimumPrice} or more.`}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div aria-hidden className={styles.split}>
        <span style={{ flexGrow: 10_000 - commissionBasisPoints }} />
        <span style={{ flexGrow: commissionBasisPoints }} />
      </div>
      <dl aria-live="polite" className={styles.lines}>
        <div>
          <dt>Commission ({commission})</dt>
          <dd>{show(commissionCents)}</dd>
        </div>
        <div>
          <dt>Payment processing</dt>
          <dd>On us</dd>
        </div>
        <div>
          <dt>You keep</dt>
          <dd>{show(priceCents - commissionCents)}</dd>
        </div>
      </dl>
    </Card>
  );
}
