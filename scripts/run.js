// Scripts here are plain JavaScript on Node's own modules, because they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the package's folder, and says whether it succeeded. */
export function run(program, args, { env, stdio = 'inherit' } = {}) {
  // npm is a batch file on Windows.
  const shell = process.platform === 'win32' && program !== process.execPath;
  return spawnSync(program, args, { cwd: root, stdio, shell, env: { ...process.env, ...env } }).status === 0;
}

/** Its output goes to standard error, since `npm pack` prints its own result on standard output. */
export function runOrExit(program, args) {
  if (!run(program, args, { stdio: ['ignore', 2, 2] })) process.exit(1);
}
