/**
 * Runs calls in batches, `mostAtOnce` at a time. Those that arrive together, or while no batch can start, share the
 * next. `run` gives a result for each item.
 */
export function coalesce<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  mostAtOnce = 1,
): (item: Item) => Promise<Result | undefined> {
  const waiting: { item: Item; resolve: (result?: Result) => void; reject: (error: unknown) => void }[] = [];
  let running = 0;

  async function runWaiting(): Promise<void> {
    if (waiting.length === 0 || running >= mostAtOnce) return;
    const calls = waiting.splice(0);
    running += 1;
    try {
      const results = await run(calls.map(({ item }) => item));
      calls.forEach(({ resolve }, at) => resolve(results[at]));
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
    running -= 1;
    void runWaiting();
  }

  return (item) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ item, resolve, reject }) === 1) setImmediate(() => void runWaiting());
    });
}
