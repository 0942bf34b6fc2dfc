/** Calls that arrive while a batch is under way go together in the next. `run` gives a result for each item. */
export function coalesce<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result | undefined> {
  let gathering: { items: Item[]; results: Promise<Result[]> } | null = null;
  let last: Promise<unknown> = Promise.resolve();

  function startGathering(): NonNullable<typeof gathering> {
    const items: Item[] = [];
    const results = last.then(() => {
      gathering = null;
      return run(items);
    });
    last = results.catch(() => undefined);
    return { items, results };
  }

  return async (item) => {
    const { items, results } = (gathering ??= startGathering());
    const place = items.push(item) - 1;
    return (await results)[place];
  };
}
