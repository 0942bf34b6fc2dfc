import { formatMoney } from '#contracts/money';
import type { PaymentProviderName } from '#contracts/payments';
import { providerNames } from '#contracts/provider-names';
import type { queueMail } from '#modules/notifications';
import type { OrderRow } from './tables';

type Unaddressed = Omit<Parameters<typeof queueMail>[1], 'to'>;

export function refundLetter(
  publicUrl: string,
  order: OrderRow,
  amountCents: number,
  provider: PaymentProviderName,
): Unaddressed {
  return {
    subject: `Your refund of ${formatMoney(amountCents)}`,
    paragraphs: [
      `We have sent ${formatMoney(amountCents)} of your order ${order.id} back through ${providerNames[provider]}. It can take a few days to show on your statement.`,
    ],
    action: { label: 'See the order', url: `${publicUrl}/orders/${order.id}` },
  };
}
