import type { Step } from '#platform/context';
import { pauseProducts, resumeProducts } from './pause-products';

/** Hiding and a takedown are independent, and null lifts one. The caller has checked the right to do so. */
export async function restrictProduct(
  step: Step,
  id: string,
  restriction: { hiddenReason: string | null } | { takedownReason: string | null },
): Promise<void> {
  const isLifted = Object.values(restriction).includes(null);
  await step.tx.selectFrom('products').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  if (!isLifted) await pauseProducts(step, [id]);
  await step.tx.updateTable('products').set(restriction).where('id', '=', id).execute();
  if (isLifted) await resumeProducts(step);
}
