import type { OptionInput } from '#contracts/catalog-inputs';
import type { Step } from '#platform/context';
import { toJson } from '#platform/database/types';
import { newId } from '#platform/ids';
import type { ProductRow } from '../tables';
import { loadEditions } from './load-editions';
import { planEditions, planOptions } from './plan-options';

/** Replaces a product's options, and its editions with one for each combination of their choices. */
export async function setOptions(
  { tx, clock }: Step,
  product: ProductRow,
  inputs: OptionInput[],
  hideNewEditions: boolean,
): Promise<ProductRow> {
  const options = planOptions(product.options, inputs);
  const editions = await loadEditions(tx, [product.id], clock.now());
  // Where several editions fold into one, one that is on sale is the one to keep.
  const candidates = editions.toSorted((a, b) => Number(b.visible) - Number(a.visible));
  const plan = planEditions(product.options, options, candidates);
  const kept = editions.filter(({ id }) => plan.some(({ formerId }) => formerId === id));
  const visible = !hideNewEditions || !kept.some((edition) => edition.visible);

  for (const { id } of editions.filter((edition) => !kept.includes(edition))) {
    await tx
      .updateTable('variants')
      .set({ retiredAt: clock.now(), visible: false })
      .where('id', '=', id)
      .execute();
  }
  await tx
    .insertInto('variants')
    .values(
      plan.map(({ formerId, name, choiceIds }, position) => ({
        id: formerId ?? newId('var'),
        productId: product.id,
        name,
        choiceIds,
        position,
        visible,
        priceCents: product.priceCents,
      })),
    )
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({
        name: row.ref('excluded.name'),
        choiceIds: row.ref('excluded.choiceIds'),
        position: row.ref('excluded.position'),
      })),
    )
    .execute();
  await tx
    .updateTable('products')
    .set({ options: toJson(options) })
    .where('id', '=', product.id)
    .execute();
  return { ...product, options };
}
