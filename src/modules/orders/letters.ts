import { nameWithEdition } from '#contracts/edition-name';
import { refusalReasons } from '#contracts/line-refusals';
import { formatMoney, formatPrice } from '#contracts/money';
import type { PaymentProviderName } from '#contracts/payments';
import { providerNames } from '#contracts/provider-names';
import type { queueMail } from '#modules/notifications';
import type { OrderLineRow, OrderRow } from './tables';

type Unaddressed = Omit<Parameters<typeof queueMail>[1], 'to'>;

export function receiptLetter(
  publicUrl: string,
  order: OrderRow,
  lines: OrderLineRow[],
  provider: PaymentProviderName | null,
): Unaddressed {
  const refusals = lines.flatMap((line) => {
    if (!line.refusal) return [];
    const refund = line.totalCents > 0 ? ` Its ${formatMoney(line.totalCents)} is being refunded.` : '';
    return `${nameWithEdition(line)} was not delivered, because ${refusalReasons[line.refusal]}.${refund}`;
  });
  return {
    subject: 'Your Blockyard receipt',
    paragraphs: [`Thank you for your order ${order.id}.`, ...refusals],
    rows: [
      ...lines.map((line): [string, string] => [nameWithEdition(line), formatPrice(line.totalCents)]),
      [provider ? `Total paid with ${providerNames[provider]}` : 'Total', formatMoney(order.totalCents)],
    ],
    action: { label: 'Open your receipt and downloads', url: `${publicUrl}/orders/${order.id}` },
  };
}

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
