import { once } from 'node:events';
import { access } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { readSettings } from '#modules/settings';
import { readConfig } from '#platform/config';
import { OperatorError } from '#platform/errors';
import { fillDemo } from '../demo';
import { loadProducts } from '../demo/seed/load-products';
import { readSeedFile } from '../demo/seed/read-seed-file';
import { startServer } from '../server/start-server';
import { explainUnreadable } from './unreadable-file';

const FAULTS_SHOWN = 20;

export async function seed(path: string): Promise<void> {
  await access(path).catch(explainUnreadable(path));
  // Filling the demo pays through the sandbox, so it needs a server of its own for a while.
  const settings = { ...readConfig({ LOG_LEVEL: 'warn', ...process.env }), port: await sparePort() };
  const server = await startServer(settings, { wanted: 'demo', pages: null });
  try {
    const { context } = server;
    const { minimumPriceCents } = await readSettings(context.db);
    const { rows, faults } = await readSeedFile(path, minimumPriceCents).catch(explainUnreadable(path));
    if (faults.length > 0) throw new OperatorError(describeFaults(path, faults));

    await fillDemo(context, console.log);
    await context.jobs.drain();
    await loadProducts(context, rows, (loaded) =>
      console.log(`Loaded ${loaded} of ${rows.length} products.`),
    );
    console.log('Done. Serve the shop with: blockyard serve --demo');
  } finally {
    await server.close();
  }
}

function describeFaults(path: string, faults: string[]): string {
  const more = faults.length > FAULTS_SHOWN ? [`…and ${faults.length - FAULTS_SHOWN} more.`] : [];
  return [`${path}: Nothing was loaded.`, ...faults.slice(0, FAULTS_SHOWN), ...more].join('\n');
}

async function sparePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
