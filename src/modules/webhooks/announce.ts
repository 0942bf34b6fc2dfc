import { releaseCreated } from '#modules/catalog';
import { findSalesOfOrder, orderPaid } from '#modules/orders';
import { inTransaction, type Step } from '#platform/context';
import { toJson } from '#platform/database/types';
import { newId } from '#platform/ids';
import { subscribe } from '#platform/jobs/define';
import { deliverJob } from './deliver';
import { writeBody, type Message } from './messages';
import type { DeliveryRow, WebhookRow } from './tables';

/** Each studio hears of its own lines, and nothing of the rest of the order. */
export const announceSale = subscribe(orderPaid, 'webhooks.announce-sale', (context, { orderId }) =>
  inTransaction(context, async (step) => {
    const listening = await step.tx
      .selectFrom('orderLines')
      .innerJoin('webhooks', 'webhooks.studioId', 'orderLines.studioId')
      .select('webhooks.studioId')
      .distinct()
      .where('orderId', '=', orderId)
      .where('soldAt', 'is not', null)
      .execute();
    for (const { studioId } of listening) {
      const lines = await findSalesOfOrder(step.tx, studioId, orderId);
      await announce(step, orderId, { type: 'sale.completed', studioId, data: { orderId, lines } });
    }
  }),
);

/** A release of an unlisted product is not announced: its link would lead nowhere. */
export const announceRelease = subscribe(
  releaseCreated,
  'webhooks.announce-release',
  (context, { releaseId }) =>
    inTransaction(context, async (step) => {
      const release = await step.tx
        .selectFrom('releases')
        .innerJoin('products', 'products.id', 'releases.productId')
        .select(['studioId', 'slug', 'productId', 'name as productName', 'version', 'channel', 'changelog'])
        .where('releases.id', '=', releaseId)
        .where('withdrawnAt', 'is', null)
        .where('visible', '=', true)
        .whereRef('publishedAt', '<=', 'releases.createdAt')
        .executeTakeFirst();
      if (!release) return;
      const { studioId, slug, ...news } = release;
      const url = `${step.config.publicUrl}/products/${encodeURIComponent(slug)}`;
      await announce(step, releaseId, {
        type: 'release.published',
        studioId,
        data: { releaseId, ...news, url },
      });
    }),
);

async function announce(step: Step, subjectId: string, message: Message): Promise<void> {
  const webhooks = await step.tx
    .selectFrom('webhooks')
    .selectAll()
    .where('studioId', '=', message.studioId)
    .where('enabled', '=', true)
    .execute();
  for (const webhook of webhooks.filter(({ events }) => events.some((event) => event === message.type))) {
    const delivery = await recordDelivery(step, webhook, subjectId, message);
    if (delivery) await step.jobs.enqueue(step, deliverJob, { deliveryId: delivery.id });
  }
}

/** Undefined if the webhook has already been told of this subject. */
export function recordDelivery(
  { tx, clock }: Step,
  webhook: WebhookRow,
  subjectId: string | null,
  message: Message,
): Promise<DeliveryRow | undefined> {
  const now = clock.now();
  return tx
    .insertInto('webhookDeliveries')
    .values({
      id: newId('msg'),
      webhookId: webhook.id,
      event: message.type,
      subjectId,
      body: writeBody(webhook.format, message, now),
      status: 'pending',
      attempts: toJson([]),
      nextAttemptAt: now,
      createdAt: now,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}
