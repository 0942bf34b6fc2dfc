import type { Generated, Selectable } from 'kysely';
import type { LineRefusal, OrderStatus } from '#contracts/orders';

export interface OrderRow {
  id: string;
  buyerId: string;
  status: OrderStatus;
  totalCents: number;
  paymentId: string | null;
  createdAt: Date;
  expiresAt: Date;
  paidAt: Date | null;
}

interface OrderLinesTable {
  id: string;
  orderId: string;
  position: number;
  productId: string;
  variantId: string;
  studioId: string;
  productName: string;
  variantName: string | null;
  totalCents: number;
  commissionBasisPoints: number;
  commissionCents: number;
  refundedCents: Generated<number>;
  soldAt: Date | null;
  refusal: LineRefusal | null;
}
export type OrderLineRow = Selectable<OrderLinesTable>;

declare module '#platform/database/types' {
  interface Tables {
    orders: OrderRow;
    orderLines: OrderLinesTable;
    orderRefundLines: { refundId: string; orderLineId: string; amountCents: number };
  }
}
