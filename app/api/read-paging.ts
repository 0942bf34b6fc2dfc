import type { Paging } from '#contracts/paging';

/** A damaged offset means the first page. */
export function readOffset(search: URLSearchParams, name = 'offset'): number {
  const offset = search.get(name) ?? '';
  return /^\d{1,9}$/.test(offset) ? Number(offset) : 0;
}

/** The page that an address asks for. */
export function readPaging({ searchParams }: URL, limit: number): Paging {
  return { limit, offset: readOffset(searchParams) };
}
