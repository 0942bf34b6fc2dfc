import type { Paging } from '#contracts/paging';

/** The page that an address asks for. A damaged offset means the first. */
export function readPaging({ searchParams }: URL, limit: number): Paging {
  const offset = searchParams.get('offset') ?? '';
  return { limit, offset: /^\d{1,9}$/.test(offset) ? Number(offset) : 0 };
}
