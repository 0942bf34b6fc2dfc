import { destination, pino, type Logger } from 'pino';
import type { Config } from './config';

/** Where drivers and providers' clients attach a failed statement's values, or a request's credentials. */
const carriersOfSecrets = ['detail', 'where', 'params', 'parameters', 'input', 'raw', 'headers'];

export function createLog(level: Config['logLevel']): Logger {
  const redact = { paths: carriersOfSecrets.map((field) => `err.${field}`), remove: true };
  // Standard output is left to what commands print.
  return pino({ level, redact }, destination({ dest: 2, sync: true }));
}
