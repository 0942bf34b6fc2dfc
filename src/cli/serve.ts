import { readConfig } from '#platform/config';
import { OperatorError } from '#platform/errors';
import { listenForCommands } from '../server/control-socket';
import { builtPages, type PageSource } from '../server/pages';
import { startServer } from '../server/start-server';
import { adminCommand } from './admin';
import { auditCommand } from './audit';
import { closeOnSignal } from './shutdown';

const shopCommands = [adminCommand, auditCommand];

export async function serve(
  { demo = false }: { demo?: boolean },
  pages: PageSource = builtPages,
): Promise<void> {
  const settings = readConfig({ ...(demo && { LOG_LEVEL: 'warn' }), ...process.env });
  console.log(
    `Opening the ${settings.databaseUrl ? 'database' : `embedded database in ${settings.dataDir}`}…`,
  );
  const server = await startServer(settings, { wanted: demo ? 'demo' : 'real', pages });
  const { context } = server;

  const stopListening = await listenForCommands(settings.dataDir, ({ command, args }, print) => {
    const found = shopCommands.find(({ name }) => name === command);
    if (!found) throw new OperatorError(`The running server does not know the command ${command}.`);
    return found.run(context, args, print);
  });
  closeOnSignal(async () => {
    await stopListening();
    await server.close();
  });

  await context.jobs.startWorking();
  if (demo) await context.jobs.drain();
  server.declareReady();
  console.log(`\nBlockyard is ready at ${context.config.publicUrl}`);
}
