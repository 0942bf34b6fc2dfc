import { ApiError } from '#contracts/api-error';
import type { BulkResults } from '#contracts/catalog-bulk';
import type { ProductChange } from '#contracts/catalog-inputs';
import type { Actor } from '#platform/actor';
import type { Context, Step } from '#platform/context';
import { changeProduct } from '../products/change-product';
import { applyProductChange } from '../products/update-product';
import type { ProductRow } from '../tables';

type Fields = ProductChange['product'];

/** One commit for each product, so that a refused one holds up no other. */
export async function changeEachProduct(
  context: Context,
  actor: Actor,
  ids: string[],
  fieldsFor: (step: Step, product: ProductRow) => Fields | Promise<Fields>,
): Promise<BulkResults> {
  const results: BulkResults['results'] = [];
  const refusals: ApiError[] = [];
  for (const [originalIndex, id] of ids.entries()) {
    try {
      await changeProduct(context, actor, { id }, async (step, product) =>
        applyProductChange(step, product, { product: await fieldsFor(step, product) }),
      );
      results.push({ itemMetadata: { id, originalIndex, success: true } });
    } catch (refusal) {
      if (!(refusal instanceof ApiError)) throw refusal;
      refusals.push(refusal);
      const error = {
        code: refusal.code,
        description: Object.values(refusal.fieldErrors)[0] ?? refusal.message,
      };
      results.push({ itemMetadata: { id, originalIndex, success: false, error } });
    }
  }
  const forbidden = refusals.filter(({ status }) => status === 403);
  if (forbidden[0] && forbidden.length === ids.length) throw forbidden[0];
  const totalFailures = refusals.length;
  return { results, bulkActionMetadata: { totalSuccesses: ids.length - totalFailures, totalFailures } };
}
