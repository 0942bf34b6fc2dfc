// The demo with Vite in front: the interface reloads in place, and `tsx watch` restarts the server.
import middie from '@fastify/middie';
import { createRequestHandler, type ServerBuild } from 'react-router';
import { createServer } from 'vite';
import { serve } from '../src/cli/serve';

await serve({ demo: true }, async (app) => {
  const vite = await createServer({ server: { middlewareMode: true, hmr: { server: app.server } } });
  await app.register(middie);
  app.use(vite.middlewares);
  app.addHook('preClose', () => vite.close());
  const loadBuild = (): Promise<unknown> => vite.ssrLoadModule('virtual:react-router/server-build');
  return createRequestHandler(loadBuild as () => Promise<ServerBuild>, 'development');
});
