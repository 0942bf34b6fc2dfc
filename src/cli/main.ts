import { existsSync } from 'node:fs';
import { ApiError } from '#contracts/api-error';
import { OperatorError } from '#platform/errors';
import { program } from './program';

if (existsSync('.env')) process.loadEnvFile('.env');

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError || error instanceof ApiError ? error.message : error);
  process.exit(1);
}
