import { answerPayment } from './orders';
import type { TestStudio } from './studios';

/** Gives the subscription's page at Stripe, where `answerPayment` renews it: `paid`, `declined` or `ended`. */
export async function goPremium({ id, owner }: Pick<TestStudio, 'id' | 'owner'>) {
  const params = { id };
  await answerPayment(await owner.api('POST /api/studios/{id}/plan/checkout', { params }));
  await owner.api('POST /api/studios/{id}/plan/refresh', { params });
  return owner.api('POST /api/studios/{id}/plan/portal', { params });
}
