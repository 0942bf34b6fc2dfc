import { sql, type CompiledQuery, type RawBuilder } from 'kysely';
import { coalesce } from '../coalesce';
import type { Database } from './types';

const INPUTS = Symbol('inputs');

/**
 * For the hottest reads. The statement is built once, and calls that arrive while it runs share its next run, so
 * a crowd pays for one round trip. Nothing is cached: each call is answered by a read that began after it.
 *
 * `build` gives a query for one row, which finds a call's input in `asked`. `columns` declares that, as in SQL.
 */
export function sharedStatement<Input extends object, Row>(
  columns: string,
  build: (db: Database) => RawBuilder<Row>,
): (db: Database, input: Input) => Promise<Row> {
  const readers = new WeakMap<Database, (input: Input) => Promise<Row | undefined>>();
  let compiled: CompiledQuery<Row> | undefined;

  async function run(db: Database, inputs: Input[]): Promise<Row[]> {
    compiled ??= sql<Row>`
      select answer.* from rows from (json_to_recordset(${INPUTS}::text::json) as (${sql.raw(columns)})) with ordinality asked,
        lateral (${build(db)}) answer
      order by asked.ordinality`.compile(db);
    const parameters = compiled.parameters.map((each) =>
      each === INPUTS ? JSON.stringify(inputs, storable) : each,
    );
    return (await db.executeQuery<Row>({ ...compiled, parameters })).rows;
  }

  return async (db, input) => {
    const read = readers.get(db) ?? coalesce((inputs: Input[]) => run(db, inputs), 2);
    readers.set(db, read);
    const row = await read(input);
    if (!row) throw new Error('A shared statement gave no row for a call.');
    return row;
  };
}

/** PostgreSQL refuses NUL and half a surrogate pair, and one call's input must not fail the others. */
function storable(_name: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/[\0\p{Surrogate}]/gu, '\ufffd') : value;
}
