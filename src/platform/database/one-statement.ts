import { sql, type CompiledQuery, type Expression, type RawBuilder } from 'kysely';
import { camelCaseRows } from './camel-case';
import type { Database } from './types';

type Queries = Record<string, Expression<unknown>>;
type Rows<Of extends Queries> = {
  [Name in keyof Of]: Of[Name] extends Expression<infer Row> ? Row[] : never;
};

/** Stands in a query for a value that comes with each call. */
export type Slot<Input> = <Name extends keyof Input>(name: Name) => RawBuilder<Input[Name]>;

class Placeholder {
  constructor(readonly name: PropertyKey) {}
}

/**
 * For the hottest reads: builds the queries once, and runs them in one round trip. They may refer to the one row of
 * `from`. A column whose name ends in `_at` comes back as a Date.
 */
export function inOneStatement<Input, Of extends Queries>(
  build: (db: Database, slot: Slot<Input>) => { from: RawBuilder<unknown>; queries: Of },
): (db: Database, input: Input) => Promise<Rows<Of>> {
  let statement: { names: string[]; query: CompiledQuery } | undefined;

  function compile(db: Database): NonNullable<typeof statement> {
    const { from, queries } = build(db, <Value>(name: PropertyKey) => sql<Value>`${new Placeholder(name)}`);
    const lists = Object.values(queries).map(
      (query) => sql`(select json_agg(listed) from (${query}) listed)`,
    );
    const query = sql`select json_build_array(${sql.join(lists)}) as lists from ${from}`.compile(db);
    return { names: Object.keys(queries), query };
  }

  return async (db, input) => {
    const { names, query } = (statement ??= compile(db));
    const parameters = query.parameters.map((each) =>
      each instanceof Placeholder ? input[each.name as keyof Input] : each,
    );
    const { rows } = await db.executeQuery<{ lists: (object[] | null)[] }>({ ...query, parameters });
    const lists = rows[0]?.lists ?? [];
    return Object.fromEntries(names.map((name, at) => [name, lists[at]?.map(revive) ?? []])) as Rows<Of>;
  };
}

function revive(stored: object): object {
  const row: Record<string, unknown> = {};
  for (const [column, value] of Object.entries(stored)) {
    row[camelCaseRows.toField(column)] =
      typeof value === 'string' && column.endsWith('_at') ? new Date(value) : value;
  }
  return row;
}
