import type { Context } from '#platform/context';

/** Finishes each row in turn. One that fails is left for the next sweep, and does not hold up the rest. */
export async function sweep(
  context: Context,
  rows: { id: string }[],
  finish: (context: Context, id: string) => Promise<void>,
): Promise<void> {
  for (const { id } of rows) {
    await finish(context, id).catch((error: unknown) => {
      context.log.warn({ err: error, id }, 'Left for the next sweep');
    });
  }
}
