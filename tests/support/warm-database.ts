// A new database, and the first statements on each new connection, cost about as much as a file's tests. So on a
// PostgreSQL server, a worker hands its database on, with its connections and with the rows of a new one.
import { sql, type KyselyPlugin } from 'kysely';
import { pino } from 'pino';
import { openDatabase } from '#platform/database/open';
import type { Database } from '#platform/database/types';
import { indexLanes } from '#platform/jobs/job-table';
import { installJobQueue } from '#platform/jobs/queue';
import { createStore } from '../../src/sandbox/store';
import { cloneForRun } from './databases';

let idle: Awaited<ReturnType<typeof openWarm>> | undefined;

/** Changes with every table's definition. */
async function readSchemaVersion(db: Database) {
  const catalogs = ['pg_attribute', 'pg_constraint', 'pg_index', 'pg_proc', 'pg_trigger'].map(
    (name) => sql`(select count(*) || ' ' || max(xmin::text::bigint) from ${sql.id(name)})`,
  );
  return JSON.stringify((await sql`select array[${sql.join(catalogs)}]`.execute(db)).rows);
}

/** A script that brings back the rows and the sequences as they are now. */
async function writeReset(db: Database) {
  const { rows: tables } = await sql<{ name: string }>`
    select relid::regclass::text as name from pg_stat_user_tables join pg_class on oid = relid
    where relkind = 'r'`.execute(db);
  // As a replica, no trigger or foreign key is in the way.
  const lines = [sql`set local session_replication_role = replica`];
  for (const table of tables.map(({ name }) => sql.raw(name))) {
    const { rows } = await sql<{ json: string }>`select json_agg(t)::text as json from ${table} t`.execute(
      db,
    );
    const json = rows[0]?.json ?? null;
    const kept = sql`json_populate_recordset(null::${table}, ${sql.lit(json)})`;
    lines.push(sql`delete from ${table}`);
    if (json) lines.push(sql`insert into ${table} overriding system value select * from ${kept}`);
  }
  const { rows: sequences } = await sql<{ line: string }>`
    select format('select setval(%L, %s, %L)', schemaname || '.' || sequencename,
      coalesce(last_value, start_value), last_value is not null) as line
    from pg_sequences`.execute(db);
  return sql.join([...lines, ...sequences.map(({ line }) => sql.raw(line))], sql`;`).compile(db);
}

async function openWarm() {
  const { url, drop } = await cloneForRun();
  const log = pino({ level: 'silent' });
  const { db, close } = await openDatabase({ databaseUrl: url, dataDir: '' }, log);
  await installJobQueue({ db, log });
  await indexLanes(db);
  await createStore(db);
  const [reset, version] = [await writeReset(db), await readSchemaVersion(db)];
  return { url, db, reset, version, discard: () => close().then(drop) };
}

export async function takeWarmDatabase() {
  const taken = idle;
  idle = undefined;
  const warm = taken ?? (await openWarm());
  let isClosed = false;
  const untilClosed: KyselyPlugin = {
    transformQuery({ node }) {
      if (isClosed) throw new Error('This shop is closed.');
      return node;
    },
    transformResult: async ({ result }) => result,
  };
  return {
    url: warm.url,
    // A new object, since the shop keeps what it knows about a database under that object.
    db: warm.db.withPlugin(untilClosed),
    async close() {
      isClosed = true;
      const isKept = !idle && warm.version === (await readSchemaVersion(warm.db));
      if (isKept) await warm.db.executeQuery(warm.reset);
      if (isKept && !idle) idle = warm;
      else await warm.discard();
    },
  };
}
