// A new database, and the first statements on each new connection, cost about as much as a file's tests. So on a
// PostgreSQL server, a worker hands each one on with its connections, and with the rows of a new one.
import { sql } from 'kysely';
import { pino } from 'pino';
import { openDatabase } from '#platform/database/open';
import type { Database } from '#platform/database/types';
import { installJobQueue } from '#platform/jobs/queue';
import { createStore } from '../../src/sandbox/store';
import { cloneTemplate } from './databases';

const idle: Awaited<ReturnType<typeof openWarm>>[] = [];

/** Changes with every change to a table's definition. */
async function readSchemaVersion(db: Database) {
  const catalogs = ['pg_attribute', 'pg_constraint', 'pg_index', 'pg_proc', 'pg_trigger'].map(
    (name) => sql`(select count(*) || ' ' || max(xmin::text::bigint) from ${sql.id(name)})`,
  );
  return JSON.stringify((await sql`select array[${sql.join(catalogs)}]`.execute(db)).rows);
}

/** Gives a script that brings back the rows and sequences as they are now. */
async function writeReset(db: Database) {
  const { rows } = await sql<{ line: string }>`
    with tables as (
      select oid::regclass::text as name from pg_class
      where relkind = 'r' and relnamespace::regnamespace::text not in ('pg_catalog', 'information_schema')
    ), contents as (
      select name, (xpath('//rows/text()', query_to_xml(
        format('select encode(convert_to(json_agg(t)::text, ''UTF8''), ''hex'') as rows from %s t', name), false, true, ''
      )))[1]::text as hex from tables
    )
    select format('delete from %s', name) as line from tables
    union all
    select format('insert into %1$s select * from json_populate_recordset(null::%1$s, %L)',
      name, convert_from(decode(hex, 'hex'), 'UTF8'))
    from contents where hex is not null
    union all
    select format('select setval(%L, %s, %L)', schemaname || '.' || sequencename,
      coalesce(last_value, start_value), last_value is not null)
    from pg_sequences`.execute(db);
  // As a replica, no trigger or foreign key is in the way.
  return ['set local session_replication_role = replica', ...rows.map(({ line }) => line)].join(';\n');
}

async function openWarm() {
  const { settings, remove } = await cloneTemplate();
  const log = pino({ level: 'silent' });
  const { db, close } = await openDatabase({ databaseUrl: settings.DATABASE_URL, dataDir: '' }, log);
  await installJobQueue({ db, log });
  await createStore(db);
  return { settings, db, reset: await writeReset(db), discard: () => close().then(remove) };
}

export async function takeWarmDatabase() {
  const warm = idle.pop() ?? (await openWarm());
  return warm;
}
