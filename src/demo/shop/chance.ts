import { hashNoise } from '#formats/voxels/noise';

/** Numbers in [0, 1). One seed always gives one sequence, so a resumed fill plans the same history. */
export type Chance = () => number;

export function seededChance(seed: number): Chance {
  let draws = 0;
  return () => hashNoise(seed, draws++, 0);
}

export function pick<Item>(
  chance: Chance,
  items: readonly Item[],
  weigh: (item: Item) => number = () => 1,
): Item | undefined {
  let remaining = chance() * items.reduce((sum, item) => sum + weigh(item), 0);
  return items.find((item) => (remaining -= weigh(item)) < 0);
}
