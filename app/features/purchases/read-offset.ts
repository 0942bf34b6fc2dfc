/** A damaged `offset` in the address gives the first page. */
export function readOffset(request: Request): number {
  const offset = new URL(request.url).searchParams.get('offset') ?? '';
  return /^\d{1,8}$/.test(offset) ? Number(offset) : 0;
}
