import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export function findProgram(name: string) {
  const folders = [...(process.env.PATH ?? '').split(':'), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Starts a server, and waits until `isUp` neither throws nor says no. */
export async function startProgram(program: string, args: string[], isUp: () => Promise<boolean>) {
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'] });
  let logged = '';
  child.stderr.on('data', (chunk) => (logged = (logged + chunk).slice(-4000)));
  const ended = once(child, 'close');
  while (!(await isUp().catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${program} did not start:\n${logged}`);
    await sleep(200);
  }
  return {
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await ended;
    },
  };
}
