import { reviewPayment } from '#modules/payments';
import { buy } from '../../support/orders';
import type { PermissionCases } from '../../support/permission-cases';
import type { World } from '../../support/permission-world';
import { publishProduct } from '../../support/products';
import { askForRefund, atProvider } from '../../support/refunds';

const handlers = ['owner', 'manager', 'support'] as const;
const body = { reason: 'A reason' };

async function newSale({ shop, studio, people }: World) {
  const product = await publishProduct(shop, studio, { priceCents: 500 });
  const { orderId } = await buy(shop, people.buyer, [product.id]);
  const { lines } = await people.buyer.api('GET /api/orders/{id}', { params: { id: orderId } });
  return { params: { id: orderId }, body: { ...body, lineIds: [lines[0].id] } };
}

async function newRequest(world: World, status: 'open' | 'refused' | 'escalated') {
  const { buyer, owner } = world.people;
  const sale = await newSale(world);
  const { id } = await askForRefund(world.shop, buyer, { orderId: sale.params.id }, sale.body.lineIds[0]);
  const params = { id };
  if (status !== 'open') await owner.api('POST /api/refund-requests/{id}/refusal', { params, body });
  if (status === 'escalated') await buyer.api('POST /api/refund-requests/{id}/escalation', { params });
  return { params };
}

async function newDispute(world: World) {
  const { shop, people } = world;
  const orderId = (await newSale(world)).params.id;
  await atProvider(shop, 'stripe', { orderId }, 'dispute');
  const payments = shop.context.db.selectFrom('payments').select('id');
  await reviewPayment(
    shop.context,
    (await payments.where('reference', '=', orderId).executeTakeFirstOrThrow()).id,
  );
  const { items } = await people.admin.api('GET /api/admin/disputes');
  return { params: { id: items.find((dispute) => dispute.orderId === orderId).id } };
}

export const cases: PermissionCases = {
  'POST /api/orders/{id}/refunds': { allowed: [...handlers, 'admin'], request: newSale },
  'GET /api/orders/{id}/refunds': {
    allowed: ['buyer', 'admin'],
    scope: 'purchases:read',
    request: ({ orderId }) => ({ params: { id: orderId } }),
  },
  'POST /api/orders/{id}/refund-requests': { allowed: ['buyer'], request: newSale },
  'POST /api/refund-requests/{id}/refusal': {
    allowed: [...handlers, 'admin'],
    request: async (world, caller) => ({
      ...(await newRequest(world, caller === 'admin' ? 'escalated' : 'open')),
      body,
    }),
  },
  'POST /api/refund-requests/{id}/escalation': {
    allowed: ['buyer'],
    request: (world) => newRequest(world, 'refused'),
  },
  'GET /api/studios/{id}/refund-requests': {
    allowed: handlers,
    request: ({ studio }) => ({ params: { id: studio.id } }),
  },
  'GET /api/admin/refund-requests': { allowed: ['admin'] },
  'GET /api/admin/disputes': { allowed: ['admin'] },
  'GET /api/admin/disputes/{id}': { allowed: ['admin'], request: newDispute },
  'POST /api/admin/disputes/{id}/evidence': {
    allowed: ['admin'],
    request: async (world) => ({ ...(await newDispute(world)), body: { statement: 'It was delivered.' } }),
  },
};
