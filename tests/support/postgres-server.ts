// A PostgreSQL server of one's own, with durable commits, for whatever stops it or measures it.
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './http';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** The folder that holds `initdb`, if any does. */
export function findPostgres() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((each) => join(DEBIAN_VERSIONS, each, 'bin'));
  return [...(process.env.PATH ?? '').split(':'), ...debian].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
}

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Makes a cluster in `directory` unless it holds one. Under root, `postgres` must be able to reach it. */
export async function startPostgres(directory: string, settings: Record<string, string> = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('This needs the PostgreSQL server: initdb is not on the path.');
  const user = owner();
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['-D', directory, ...args], { ...user, cwd: '/' });

  if (!existsSync(join(directory, 'PG_VERSION'))) {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    if (user) chownSync(directory, user.uid, user.gid);
    await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale', 'C', '--no-sync');
  }
  const port = await freePort();
  const flags = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
  const options = [`-h 127.0.0.1 -p ${port} -k ''`, ...flags].join(' ');
  const start = () => run('pg_ctl', '-l', join(directory, 'log'), '-o', options, '-w', 'start');
  const urlOf = (database: string) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  await start();

  return {
    urlOf,
    /** Again, on the same port. */
    start,
    /** `immediate` is a crash. */
    stop: (mode: 'fast' | 'immediate' = 'fast') => run('pg_ctl', '-m', mode, '-w', 'stop'),
    pid: () => parseInt(readFileSync(join(directory, 'postmaster.pid'), 'utf8')),
    async query<Row extends object>(database: string, statement: string, values?: unknown[]) {
      const client = new pg.Client(urlOf(database));
      await client.connect();
      return (await client.query<Row>(statement, values).finally(() => client.end())).rows;
    },
  };
}

export type PostgresServer = Awaited<ReturnType<typeof startPostgres>>;
