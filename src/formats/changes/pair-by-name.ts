/** One side is missing for what was added or removed. */
export type Pair<Item> = { before: Item; after: Item | undefined } | { before: undefined; after: Item };

/** `Homes-1.2.0-beta.1.jar` and `Homes_v2.jar` both give `homes.jar`. */
export function withoutVersions(name: string): string {
  return name
    .toLowerCase()
    .replace(
      /[-_ ]?(v?\d{1,9}(\.\d{1,9}){1,4}|(?<![a-z])v\d+)([-.]?(alpha|beta|rc|pre|snapshot)(\.?\d+)?)?/g,
      '',
    );
}

/** Pairs by each key in turn, from the strictest. A key that several items share pairs none of them. */
export function pairBy<Item>(before: Item[], after: Item[], keys: ((item: Item) => string)[]): Pair<Item>[] {
  const partners = new Map<Item, Item>();
  const unpaired = new Set(before);
  for (const keyOf of keys) {
    const earlier = uniqueBy([...unpaired], keyOf);
    for (const [key, item] of uniqueBy(
      after.filter((each) => !partners.has(each)),
      keyOf,
    )) {
      const partner = earlier.get(key);
      if (!item || !partner) continue;
      partners.set(item, partner);
      unpaired.delete(partner);
    }
  }
  return [
    ...after.map((item): Pair<Item> => {
      const partner = partners.get(item);
      return partner ? { before: partner, after: item } : { before: undefined, after: item };
    }),
    ...[...unpaired].map((item) => ({ before: item, after: undefined })),
  ];
}

function uniqueBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item | null> {
  const byKey = new Map<string, Item | null>();
  for (const item of items) {
    const key = keyOf(item);
    byKey.set(key, byKey.has(key) ? null : item);
  }
  return byKey;
}
