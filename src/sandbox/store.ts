import { sql } from 'kysely';
import { toJson, type Database } from '#platform/database/types';

/** One kind of the sandbox's records, such as Stripe's sessions. */
export interface Records<Value> {
  get(id: string): Promise<Value | undefined>;
  put(id: string, value: Value): Promise<void>;
  /** Stores the value unless the id is taken, and gives whichever is stored. */
  putIfAbsent(id: string, value: Value): Promise<Value>;
  /** Changes a record under a lock, or leaves it if `change` throws. Undefined if there is none. */
  update(id: string, change: (value: Value) => Value): Promise<Value | undefined>;
  /** Those that have these fields, newest first: by when they were stored, or by their ids. */
  find(fields?: Partial<Value>, limit?: number, order?: 'position' | 'id'): Promise<Value[]>;
}

/** In a schema of its own, made here rather than by a migration, so that a real shop has no trace of it. */
export async function createStore(db: Database): Promise<void> {
  await sql`
    select pg_advisory_xact_lock(hashtext('sandbox'));
    create schema if not exists sandbox;
    create table if not exists sandbox.records (
      kind text not null,
      id text not null,
      position bigint generated always as identity,
      value jsonb not null,
      primary key (kind, id)
    )`.execute(db);
}

export function records<Value>(db: Database, kind: string): Records<Value> {
  const select = (id: string): ReturnType<typeof sql<{ value: Value }>> =>
    sql`select value from sandbox.records where kind = ${kind} and id = ${id}`;

  async function write(target: Database, id: string, value: Value, overwrite: boolean): Promise<Value> {
    const { rows } = await sql<{ value: Value }>`
      insert into sandbox.records (kind, id, value) values (${kind}, ${id}, ${toJson(value)})
      on conflict (kind, id) do update set value = ${sql.ref(overwrite ? 'excluded.value' : 'records.value')}
      returning value`.execute(target);
    return rows[0]?.value ?? value;
  }

  return {
    get: async (id) => (await select(id).execute(db)).rows[0]?.value,
    async put(id, value) {
      await write(db, id, value, true);
    },
    putIfAbsent: (id, value) => write(db, id, value, false),
    update: (id, change) =>
      db.transaction().execute(async (tx) => {
        const [row] = (await sql<{ value: Value }>`${select(id)} for update`.execute(tx)).rows;
        return row && write(tx, id, change(row.value), true);
      }),
    async find(fields = {}, limit = 200, order = 'position') {
      const { rows } = await sql<{ value: Value }>`
        select value from sandbox.records where kind = ${kind} and value @> ${toJson(fields)}
        order by ${order === 'id' ? sql`id collate "C"` : sql`position`} desc limit ${limit}`.execute(db);
      return rows.map(({ value }) => value);
    },
  };
}
