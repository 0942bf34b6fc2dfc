import type { DemoProduct } from '../studios/studio';
import type { Ware } from '../wares/ware';

export type Workshop = (product: DemoProduct) => Promise<Ware>;

/** Makes each product's content once, although both its studio's banner and its own page show it. */
export function openWorkshop(): Workshop {
  const made = new Map<DemoProduct, Promise<Ware>>();
  return (product) => {
    const ware = made.get(product) ?? product.ware(product.name);
    made.set(product, ware);
    return ware;
  };
}
