import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import type { Catalogue } from './catalogue';
import { expectThat, measure, type Call, type Figures, type Operation } from './driver';

interface PeerStep {
  request(state: object): Omit<Call, 'path'>;
  check(body: string, state: object, headers: IncomingHttpHeaders): boolean;
}

/** `folder` holds Vendure's harness: its `run` script, catalogue and workloads. */
export interface Peer {
  folder: string;
  workDirectory: string;
}

export function loadPeerCatalogue({ folder }: Peer): Promise<Catalogue> {
  return import(pathToFileURL(join(folder, 'catalogue.js')).href) as Promise<Catalogue>;
}

/** Puts Vendure through its own workloads and checks, with the driver that also measures Blockyard. */
export async function measurePeer(
  { folder, workDirectory }: Peer,
  size: number,
  names: string[],
  seconds: number,
): Promise<Map<string, Figures>> {
  const run = (...args: string[]): Promise<{ stdout: string }> =>
    promisify(execFile)(join(folder, 'run'), [...args, '--dir', workDirectory]);
  const pidIn = (file: string): number => parseInt(readFileSync(join(workDirectory, file), 'utf8'));
  const { workloads } = (await import(pathToFileURL(join(folder, 'workloads.js')).href)) as {
    workloads: (size: number) => Record<string, PeerStep[]>;
  };

  const address = new URL((await run('up', '--products', `${size}`)).stdout.trim());
  try {
    const pids: [number, number] = [pidIn('server.pid'), pidIn('pg/data/postmaster.pid')];
    const chosen = Object.entries(workloads(size)).filter(([name]) => names.includes(name));
    const figures = new Map<string, Figures>();
    // Vendure is still warming up during the first pass, so only the second is kept.
    for (const duration of [seconds / 2, seconds]) {
      for (const [name, steps] of chosen) {
        const operation = toOperation(address.pathname, steps);
        figures.set(name, await measure({ url: address.origin, pids }, operation, duration));
      }
    }
    return figures;
  } finally {
    await run('down');
  }
}

function toOperation(path: string, steps: PeerStep[]): Operation {
  return async (send) => {
    const state = {};
    for (const step of steps) {
      const answer = await send({ path, ...step.request(state) });
      expectThat(answer.status === 200 && step.check(answer.body.toString(), state, answer.headers), answer);
    }
  };
}
