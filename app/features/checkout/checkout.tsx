import { ShoppingCart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CheckoutWarnings } from '~/features/servers/checkout-warnings';
import { LinkButton } from '~/ui/button';
import { Page, PageHeader, Stack } from '~/ui/layout';
import { Loaded } from '~/ui/loaded';
import { SkeletonList } from '~/ui/skeleton';
import { EmptyState } from '~/ui/states';
import { CheckoutLines } from './checkout-lines';
import styles from './checkout.module.css';
import { CouponBox } from './coupon-box';
import { GiftCard } from './gift-card';
import { PaymentPanel } from './payment-panel';
import { ReturnNotice, type UnpaidReturn } from './return-notice';
import { useQuote, type Choices } from './use-quote';

export interface CheckoutProps {
  unpaid: UnpaidReturn | null;
  /** From the link that led here, or from the order that the buyer has turned back from. */
  initial: Choices & { giftMessage: string };
}

export function Checkout({ unpaid, initial }: CheckoutProps): ReactNode {
  const [coupon, setCoupon] = useState(initial.coupon);
  const [giftTo, setGiftTo] = useState(initial.giftTo);
  const [giftMessage, setGiftMessage] = useState(initial.giftMessage);
  const quote = useQuote({ coupon, giftTo });
  const description = quote.data?.isBuyNow
    ? 'Just this item. Your cart stays as it is.'
    : 'One payment covers every studio in your cart.';
  return (
    <Page className={styles.page}>
      <PageHeader title="Checkout" description={description} />
      <div className={styles.columns}>
        <Stack>
          {unpaid && <ReturnNotice {...unpaid} />}
          <noscript>Your cart is kept in your browser, so paying needs JavaScript.</noscript>
          <Loaded
            resource={quote}
            errorTitle="Your cart could not be priced"
            skeleton={<SkeletonList rows={2} height="6.4rem" />}
          >
            {({ lines, choices }) =>
              lines.length > 0 ? (
                <CheckoutLines lines={lines} isGift={choices.giftTo !== null} />
              ) : (
                <EmptyCart />
              )
            }
          </Loaded>
          {quote.data && <CheckoutWarnings quote={quote.data} />}
          {quote.data && quote.data.lines.length > 0 && (
            <GiftCard
              quote={quote.data}
              giftTo={giftTo}
              message={giftMessage}
              onRecipient={setGiftTo}
              onMessage={setGiftMessage}
            />
          )}
        </Stack>
        <PaymentPanel quote={quote} giftMessage={giftMessage}>
          <CouponBox quote={quote.data} code={coupon} onChange={setCoupon} />
        </PaymentPanel>
      </div>
    </Page>
  );
}

function EmptyCart(): ReactNode {
  return (
    <EmptyState
      icon={ShoppingCart}
      title="Your cart is still empty"
      action={<LinkButton to="/search">Browse products</LinkButton>}
    >
      Find something for your server, and it will wait for you here.
    </EmptyState>
  );
}
