import { z } from 'zod';
import type { EndpointGroup } from './endpoint';

/** Whatever else the browser keeps about an item, its price included, is dropped here. */
const cartItemSchema = z.object({
  id: z.string().min(1).max(200),
  /** By default the cheapest edition in stock. */
  variantId: z.string().min(1).max(200).nullish(),
  quantity: z.literal(1, { error: 'A licence is bought once, so the quantity must be 1.' }).optional(),
});
export type RequestedItem = z.output<typeof cartItemSchema>;

const lineProblemSchema = z.enum(['unavailable', 'sold-out', 'owned', 'own-studio', 'repeated']);
export type LineProblem = z.output<typeof lineProblemSchema>;

const quoteLineSchema = z.object({
  /** Why this line is left out of the total. */
  problem: lineProblemSchema.nullable(),
  /** Null for what is not on sale. */
  offer: z
    .object({
      productId: z.string(),
      productSlug: z.string(),
      productName: z.string(),
      variantId: z.string(),
      variantName: z.string().nullable(),
      studioName: z.string(),
      thumb: z.string().nullable(),
      priceCents: z.number(),
    })
    .nullable(),
});
export type QuoteLine = z.output<typeof quoteLineSchema>;

/** One line for each item, in the same order. */
const quoteSchema = z.object({ lines: z.array(quoteLineSchema), totalCents: z.number() });
export type Quote = z.output<typeof quoteSchema>;

const checkoutSchema = z.object({
  items: z.array(cartItemSchema).min(1, 'The cart is empty.'),
  coupon: z.string().trim().max(0, 'This code is not known.').nullish(),
  /** The total that the buyer was shown. If the cart now costs anything else, the checkout is refused. */
  expectedTotalCents: z.number().int().min(0).optional(),
  /** A buyer who turns back is then shown this one item again, rather than their cart. */
  buyNow: z.boolean().default(false),
});
export type CheckoutRequest = z.output<typeof checkoutSchema>;

const startedCheckoutSchema = z.object({ url: z.string(), orderId: z.string() });
export type StartedCheckout = z.output<typeof startedCheckoutSchema>;

const checkout = {
  access: 'member',
  body: checkoutSchema,
  reply: startedCheckoutSchema,
  bare: true,
} as const;

export const checkoutEndpoints = {
  'POST /api/cart/quote': {
    summary: 'Price a cart as a checkout would, and say which lines cannot be bought',
    access: 'optional',
    body: z.object({ items: z.array(cartItemSchema) }),
    reply: quoteSchema,
  },
  'POST /api/stripe/checkout': { ...checkout, summary: 'Start paying for a cart by card' },
  'POST /api/paypal/checkout': { ...checkout, summary: 'Start paying for a cart with PayPal' },
} as const satisfies EndpointGroup;

declare module './endpoint' {
  interface EndpointGroups {
    checkout: typeof checkoutEndpoints;
  }
}
