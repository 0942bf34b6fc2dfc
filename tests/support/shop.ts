import { afterAll, beforeAll } from 'vitest';
import { readConfig } from '#platform/config';
import { inTransaction } from '#platform/context';
import type { OpenDatabase } from '#platform/database/open';
import { watchTransactions } from '#platform/database/transaction-guard';
import { createLog } from '#platform/log';
import { fromProfile, insertMember } from '../../src/modules/sign-in/identities/insert-member';
import { hashPassword } from '../../src/modules/sign-in/identities/passwords';
import { advanceLogin } from '../../src/modules/sign-in/login/advance-login';
import { modules } from '../../src/server/modules';
import type { PageSource } from '../../src/server/pages/register-pages';
import { startServer } from '../../src/server/start-server';
import { cloneTemplate, removeDirectory, temporaryDirectory } from './databases';
import { apiFor, freePort } from './http';
import { takeWarmDatabase } from './warm-database';

interface TestShopOptions {
  settings?: Record<string, string>;
  /** A real shop has no sandbox. */
  kind?: 'demo' | 'real';
  pages?: PageSource | null;
  /** For a test of the connections themselves, which are otherwise handed on from shop to shop. */
  newConnections?: boolean;
}

interface ServeOptions extends Pick<TestShopOptions, 'kind' | 'pages'> {
  database?: OpenDatabase;
}

/** An empty shop that serves the API on a database of its own. Jobs and schedules run only when asked. */
export async function startShop({ settings, newConnections, ...options }: TestShopOptions = {}) {
  // A warm database has the sandbox's table.
  const needsNew = newConnections || options.kind === 'real' || settings?.DATABASE_URL !== undefined;
  if (process.env.TEST_DATABASE_URL && !needsNew) {
    const [database, DATA_DIR] = [await takeWarmDatabase(), await temporaryDirectory()];
    const shop = await serveShop(
      { DATABASE_URL: database.url, DATA_DIR, ...settings },
      { ...options, database },
    );
    return { ...shop, close: () => shop.close().then(() => removeDirectory(DATA_DIR)) };
  }
  const database = await cloneTemplate();
  const shop = await serveShop({ ...database.settings, ...settings }, options);
  return { ...shop, close: () => shop.close().then(database.remove) };
}

/** The same, on whatever these settings hold. */
export async function serveShop(
  settings: Record<string, string>,
  { kind = 'demo', pages = null, database }: ServeOptions = {},
) {
  watchTransactions();
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = readConfig({
    PORT: `${port}`,
    PUBLIC_URL: url,
    LOG_LEVEL: 'error',
    // A real shop would call the real sites.
    ...(kind === 'real' && { PLUGIN_LOOKUPS: 'off' }),
    ...settings,
  });
  let skipped = 0;
  const clock = { now: () => new Date(Date.now() + skipped) };
  const held = database && { ...database, log: createLog(config.logLevel) };
  const server = await startServer(config, { wanted: kind, pages, clock, database: held });
  server.declareReady();
  const { context } = server;

  return {
    url,
    context,
    /** As a visitor. */
    api: apiFor({ url }),
    skipTime: (milliseconds: number) => void (skipped += milliseconds),
    runJobs: () => context.jobs.drain(),
    /** What signing up leaves, without its three calls and its mail. As there, queued jobs run. */
    async admit({ email, password, nickname }: Record<'email' | 'password' | 'nickname', string>) {
      await context.jobs.drain();
      const passwordHash = await hashPassword(password);
      const row = { ...fromProfile({ nickname }), email, passwordHash, isVerified: true };
      const device = { userAgent: 'node', ipAddress: '127.0.0.1' };
      return inTransaction(context, async (work) =>
        advanceLogin(work, await insertMember(work, row), { device }),
      );
    },
    async runSchedule(name: string) {
      const schedule = modules.flatMap(({ schedules = [] }) => schedules).find((each) => each.name === name);
      if (!schedule) throw new Error(`No schedule is named ${name}.`);
      await schedule.run(context);
    },
    /** What `blockyard audit` would find. */
    async auditFaults() {
      const faults = [];
      for (const check of modules.flatMap(({ auditChecks = [] }) => auditChecks)) {
        faults.push(...(await check.findFaults(context)).map((fault) => ({ check: check.name, ...fault })));
      }
      return faults;
    },
    close: () => server.close(),
  };
}

export type TestShop = Awaited<ReturnType<typeof startShop>>;

/** One shop for the file or `describe` that calls this. */
export function useShop(options?: TestShopOptions) {
  const shop = {} as TestShop;
  beforeAll(async () => void Object.assign(shop, await startShop(options)));
  afterAll(() => shop.close?.());
  return shop;
}
