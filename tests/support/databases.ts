// Every test shop starts from a clone of one migrated template: embedded, or on TEST_DATABASE_URL's server.
import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { pino } from 'pino';
import { migrate } from '#platform/database/migrate';
import { embeddedDirectory, openDatabase } from '#platform/database/open';
import { packagePath } from '#platform/package-root';

const serverUrl = process.env.TEST_DATABASE_URL || null;

const fingerprint = readdirSync(packagePath('migrations'))
  .reduce(
    (hash, file) => hash.update(file).update(readFileSync(packagePath('migrations', file))),
    createHash('sha256').update(readFileSync(packagePath('node_modules/@electric-sql/pglite/package.json'))),
  )
  .digest('hex')
  .slice(0, 12);
const templateName = `blockyard_template_${fingerprint}`;
const templateDirectory = join(tmpdir(), templateName);

const newName = () => `blockyard_test_${randomBytes(6).toString('hex')}`;
const urlOf = (name: string) => Object.assign(new URL(serverUrl ?? ''), { pathname: name }).href;

export const temporaryDirectory = () => mkdtemp(join(tmpdir(), 'blockyard-test-'));
export const removeDirectory = (path: string) => rm(path, { recursive: true, force: true, maxRetries: 3 });

async function onServer(statement: string) {
  const client = new pg.Client(serverUrl ?? '');
  await client.connect();
  return client.query(statement).finally(() => client.end());
}

const isOnServer = async (name: string) =>
  (await onServer(`select from pg_database where datname = '${name}'`)).rowCount === 1;

async function migrateAt(databaseUrl: string | null, dataDir: string) {
  const database = await openDatabase({ databaseUrl, dataDir }, pino({ level: 'silent' }));
  await migrate(database.db).finally(() => database.close());
}

let embeddedCode: Promise<WebAssembly.Module> | undefined;

/** While this module is held, V8 shares its machine code with every embedded database of this process. */
function keepEmbeddedCode() {
  const path = packagePath('node_modules/@electric-sql/pglite/dist/pglite.wasm');
  return (embeddedCode ??= WebAssembly.compile(readFileSync(path)));
}

/** Built aside and renamed, so that a run which loses the race uses the winner's. */
export async function ensureTemplate({ embedded = !serverUrl } = {}) {
  if (!embedded) {
    if (await isOnServer(templateName)) return;
    const name = newName();
    await onServer(`create database ${name}`);
    await migrateAt(urlOf(name), '');
    await onServer(`alter database ${name} rename to ${templateName}`).catch(() =>
      onServer(`drop database ${name}`),
    );
  } else if (!existsSync(templateDirectory)) {
    const dataDir = await temporaryDirectory();
    await migrateAt(null, dataDir);
    await rename(dataDir, templateDirectory).catch(() => removeDirectory(dataDir));
  }
}

/**
 * Gives the settings of an empty, migrated shop. `embedded` is for a test of that database itself. With
 * `genericPlans`, a server plans each statement without its values from the first use, as it otherwise may once
 * the statement has recurred.
 */
export async function cloneTemplate({ embedded = !serverUrl, genericPlans = false } = {}) {
  if (!embedded) return onNewDatabase(templateName, genericPlans);
  await Promise.all([ensureTemplate({ embedded }), keepEmbeddedCode()]);
  const made = await withoutDatabase();
  await cp(embeddedDirectory(templateDirectory), embeddedDirectory(made.settings.DATA_DIR), {
    recursive: true,
  });
  return made;
}

const runPrefix = (runnerPid: number) => `blockyard_run_${runnerPid}_`;

/** On the server, for a worker to keep. Its runner drops what is left at the end. */
export async function cloneForRun() {
  const name = runPrefix(process.ppid) + randomBytes(6).toString('hex');
  await onServer(`create database ${name} template ${templateName}`);
  return { url: urlOf(name), drop: () => onServer(`drop database ${name} with (force)`) };
}

export async function dropRunDatabases() {
  if (!serverUrl) return;
  const left = `select datname from pg_database where starts_with(datname, '${runPrefix(process.pid)}')`;
  for (const { datname } of (await onServer(left)).rows)
    await onServer(`drop database ${datname} with (force)`);
}

/** Gives the settings of a place that has no tables yet, as an older backup needs. */
export function blankDatabase() {
  return serverUrl ? onNewDatabase('template0') : withoutDatabase();
}

async function withoutDatabase() {
  const DATA_DIR = await temporaryDirectory();
  return { settings: { DATA_DIR, DATABASE_URL: '' }, remove: () => removeDirectory(DATA_DIR) };
}

async function onNewDatabase(template: string, genericPlans = false) {
  const [name, DATA_DIR] = [newName(), await temporaryDirectory()];
  await onServer(`create database ${name} template ${template}`);
  if (genericPlans) await onServer(`alter database ${name} set plan_cache_mode = force_generic_plan`);
  return {
    settings: { DATA_DIR, DATABASE_URL: urlOf(name) },
    remove: async () => {
      await onServer(`drop database ${name} with (force)`);
      await removeDirectory(DATA_DIR);
    },
  };
}

/** A stopped shop that is kept under this name, with its files, for tests to work on copies. */
export function keptShop(name: string, { embedded }: { embedded: boolean }) {
  const directory = join(tmpdir(), name);
  const startFrom = (template: string) => (embedded ? withoutDatabase() : onNewDatabase(template));
  return {
    exists: async () => existsSync(directory) && (embedded || (await isOnServer(name))),
    /** Aside, so that an interrupted run leaves nothing half made under the name. */
    async make(fill: (settings: Record<string, string>) => Promise<unknown>) {
      const { settings } = await startFrom('template0');
      await fill(settings);
      await removeDirectory(directory);
      if (!embedded) {
        await onServer(`drop database if exists ${name}`);
        await onServer(
          `alter database ${new URL(settings.DATABASE_URL).pathname.slice(1)} rename to ${name}`,
        );
      }
      await rename(settings.DATA_DIR, directory);
    },
    async copy() {
      const made = await startFrom(name);
      await cp(directory, made.settings.DATA_DIR, { recursive: true });
      return made;
    },
  };
}
