import { sql } from 'kysely';
import type { Context } from '../context';

/** Waits until no other process is doing the work of this name. The lock goes with its connection, even in a crash. */
export function oneProcessAtATime<Result>(
  { config, db }: Pick<Context, 'config' | 'db'>,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  // The embedded database has one process, and one connection that the work needs.
  if (!config.databaseUrl) return work();
  return db.connection().execute(async (connection) => {
    await sql`select pg_advisory_lock(hashtext(${name}))`.execute(connection);
    return work().finally(() => sql`select pg_advisory_unlock(hashtext(${name}))`.execute(connection));
  });
}
