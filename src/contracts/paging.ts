import { z } from 'zod';

/** Spread into a query schema. The route layer fills in the default page size and enforces the largest. */
export const pagingQuery = {
  limit: z.coerce.number<number>().int().min(1).default(50),
  offset: z.coerce.number<number>().int().min(0).max(1_000_000_000).default(0),
};

export interface Paging {
  limit: number;
  offset: number;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; total: z.ZodNumber }> {
  return z.object({ items: z.array(item), total: z.number() });
}
