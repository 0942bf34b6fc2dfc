import { ShoppingCart } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '~/ui/button';
import { Page, PageHeader, Stack } from '~/ui/layout';
import { Loaded } from '~/ui/loaded';
import { SkeletonList } from '~/ui/skeleton';
import { EmptyState } from '~/ui/states';
import { CheckoutLines } from './checkout-lines';
import styles from './checkout.module.css';
import { PaymentPanel } from './payment-panel';
import { ReturnNotice, type UnpaidReturn } from './return-notice';
import { useQuote } from './use-quote';

export function Checkout({ unpaid }: { unpaid: UnpaidReturn | null }): ReactNode {
  const quote = useQuote();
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
            {({ lines }) => (lines.length > 0 ? <CheckoutLines lines={lines} /> : <EmptyCart />)}
          </Loaded>
        </Stack>
        <PaymentPanel quote={quote} />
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
