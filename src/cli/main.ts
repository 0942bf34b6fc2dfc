import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { ApiError } from '#contracts/api-error';
import { OperatorError } from '#platform/errors';
import { packageVersion } from '#platform/package-root';

if (existsSync('.env')) process.loadEnvFile('.env');

// Each command is loaded when it is called, so that the small ones start quickly.
const program = new Command('blockyard')
  .description('A marketplace for block-game server content')
  .version(packageVersion);

program
  .command('serve')
  .description('migrate, then serve pages, API and jobs')
  .option('--demo', 'run the demo shop on loopback, with sandbox payments and mail')
  .action(async (options: { demo?: boolean }) => (await import('./serve')).serve(options));

program
  .command('worker')
  .description('run jobs alone')
  .action(async () => (await import('./worker')).work());

program
  .command('admin')
  .description('make an admin, and print a link to set the password')
  .argument('<email>')
  .action(async (email: string) =>
    (await import('./shop-command')).runShopCommand((await import('./admin')).adminCommand, [email]),
  );

program
  .command('audit')
  .description('check that books, orders, entitlements and files agree')
  .action(async () =>
    (await import('./shop-command')).runShopCommand((await import('./audit')).auditCommand, []),
  );

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError || error instanceof ApiError ? error.message : error);
  process.exit(1);
}
