import type { Config } from '#platform/config';
import { hasCode, OperatorError } from '#platform/errors';
import { createApp } from './create-app';
import { openShop, type OpenShop, type ShopOptions } from './open-shop';
import type { PageSource } from './pages';

export interface RunningServer extends OpenShop {
  /** Turns /healthz to 200. */
  declareReady(): void;
}

const CLOSE_GRACE_MILLISECONDS = 10_000;

export async function startServer(
  settings: Config,
  options: ShopOptions & { pages: PageSource | null },
): Promise<RunningServer> {
  const shop = await openShop(settings, options);
  const { context } = shop;
  const { host, port } = context.config;
  let isReady = false;
  try {
    const app = await createApp(context, { pages: options.pages, isReady: () => isReady });
    await app.listen({ host, port, backlog: 4096 });
    return {
      context,
      declareReady: () => (isReady = true),
      async close() {
        isReady = false;
        // Jobs end first, because in the demo they call the sandbox on this same port.
        await context.jobs.stopWorking();
        const deadline = setTimeout(() => app.server.closeAllConnections(), CLOSE_GRACE_MILLISECONDS);
        await app.close();
        clearTimeout(deadline);
        await shop.close();
      },
    };
  } catch (error) {
    await shop.close();
    throw hasCode(error, 'EADDRINUSE')
      ? new OperatorError(`PORT ${port} is in use. Set another PORT.`)
      : error;
  }
}
