import type { ProductCard } from '#contracts/listings';
import type { PriceBand } from '#contracts/search-options';
import type { Category } from '#contracts/taxonomy';

/** Downloads change too often to rewrite the card for them. */
export type StoredCard = Omit<ProductCard, 'downloads'>;

export interface Listing {
  productId: string;
  studioId: string;
  publishedAt: Date;
  priceCents: number;
  ratingHundredths: number;
  reviewCount: number;
  featured: boolean;
  category: Category;
  priceBand: PriceBand;
  compatibility: string;
  nameKey: string;
  tags: string[];
  plugins: string[];
  labels: string[];
  document: string;
  card: StoredCard;
}

export interface Tally {
  facet: 'category' | 'tags' | 'price' | 'rating' | 'compatibility' | 'plugin';
  value: string;
  count: number;
}

declare module '#platform/database/types' {
  interface Tables {
    listings: Omit<Listing, 'card'> & { sales: number; downloads: number };
    listingCards: Pick<Listing, 'productId' | 'card'>;
    listingTags: { tag: string; publishedAt: Date; productId: string };
    listingTallies: Tally;
    listingWords: { word: string };
  }
}
