import { createHash } from 'node:crypto';

export const PAGE_SIZE = 24;

export interface CatalogueProduct {
  name: string;
  description: string;
  /** In cents. */
  price: number;
  tags: string[];
}

export interface Inputs {
  productId(): number;
  listing(): { tag: string; skip: number };
  term(): string;
}

/** Products numbered from 1, and the requests to make of them. The peer's folder exports the same. */
export interface Catalogue {
  product(id: number): CatalogueProduct;
  inputs(size: number): Inputs;
}

const starts = 'bram cald dorn eth fenn gral holm isk jarr kest lum morv'.split(' ');
const ends = 'ack eld ign olm urn ath esk iff ond ump'.split(' ');
const words = starts.flatMap((start) => ends.map((end) => start + end));
const tags = Array.from({ length: 30 }, (_, at) => `shelf${at}`);

/** The same `count` different items for the same seed. */
function draw(seed: string, list: string[], count: number): string[] {
  const bytes = createHash('sha512').update(seed).digest();
  return [...new Set(Array.from(bytes, (byte) => list[byte % list.length] ?? ''))].slice(0, count);
}

/** For a run without the peer: made-up words, as many and as often used as in the peer's catalogue. */
export const ownCatalogue: Catalogue = {
  product(id) {
    const drawn = draw(`words ${id}`, words, 8 + (id % 3));
    const name = drawn.slice(6).join(' ');
    return {
      name,
      description: `The ${name} set comes with ${drawn.slice(0, 6).join(', ')} and every later update.`,
      price: 100 * (1 + (id % 30)),
      tags: draw(`tags ${id}`, tags, 3),
    };
  },
  inputs(size) {
    let turn = 0;
    const below = (limit: number): number =>
      createHash('md5')
        .update(`${(turn += 1)}`)
        .digest()
        .readUInt32BE() % limit;
    const productId = (): number => 1 + below(size);
    const pages = Math.min(20, Math.floor(size / 400));
    return {
      productId,
      listing: () => ({ tag: tags[below(tags.length)] ?? '', skip: PAGE_SIZE * below(pages) }),
      term: () =>
        ownCatalogue
          .product(productId())
          .name.split(' ', 1 + below(2))
          .join(' '),
    };
  },
};

/** As Blockyard lists it, with the price raised to the shop's minimum. */
export function listedProduct(catalogue: Catalogue, id: number): CatalogueProduct {
  const { name, description, price, tags: own } = catalogue.product(id);
  return { name, description, price: Math.max(100, price), tags: own };
}
