import type { IncomingHttpHeaders } from 'node:http';
import { Client } from 'undici';
import { cpuMilliseconds, withPeakMemory } from './usage';

export const CONNECTIONS = 16;

export interface Call {
  path: string;
  method?: 'GET' | 'POST';
  headers?: Record<string, string>;
  body?: string;
}

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export type Send = (call: Call) => Promise<Answer>;

/** One whole piece of work on one connection. It throws if any answer is wrong. */
export type Operation = (send: Send, connection: number) => Promise<void>;

export interface Target {
  url: string;
  /** The server first, then its database. */
  pids: [number, ...number[]];
  /** Waits for the work that the operations left behind, which counts towards their time. */
  settle?: () => Promise<void>;
}

export interface Figures {
  perSecond: number;
  p50: number;
  p99: number;
  cpuEach: number;
  peakMiB: number;
}

export function expectThat(isRight: boolean, { status, body }: Answer): void {
  if (!isRight) throw new Error(`A wrong answer: ${status} ${body.toString().slice(0, 400)}`);
}

/** Warms up for as long as it then measures. */
export async function measure(
  target: Target,
  operation: Operation,
  seconds: number,
  connections = CONNECTIONS,
): Promise<Figures> {
  const clients = Array.from({ length: connections }, () => new Client(target.url));
  try {
    await runFor(seconds, target, operation, clients);
    return await withPeakMemory(target.pids[0], () => runFor(seconds, target, operation, clients));
  } finally {
    await Promise.all(clients.map((client) => client.destroy()));
  }
}

/** Operations that have begun by the deadline are waited for, so slow answers count in full. */
async function runFor(
  seconds: number,
  { pids, settle }: Target,
  operation: Operation,
  clients: Client[],
): Promise<Omit<Figures, 'peakMiB'>> {
  const times: number[] = [];
  const cpuBefore = cpuMilliseconds(pids);
  const start = performance.now();
  await Promise.all(
    clients.map(async (client, connection) => {
      const send = sendOn(client);
      for (let begun = start; begun < start + seconds * 1000; begun = performance.now()) {
        await operation(send, connection);
        times.push(performance.now() - begun);
      }
    }),
  );
  await settle?.();
  const elapsed = performance.now() - start;
  times.sort((first, second) => first - second);
  const percentile = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? NaN;
  return {
    perSecond: (times.length / elapsed) * 1000,
    p50: percentile(0.5),
    p99: percentile(0.99),
    cpuEach: (cpuMilliseconds(pids) - cpuBefore) / times.length,
  };
}

/** Without streams, so that the driver leaves the shared processors to the server. */
function sendOn(client: Client): Send {
  return (call) =>
    new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      const headers: IncomingHttpHeaders = {};
      let status = 0;
      client.dispatch(
        { method: 'GET', ...call },
        {
          onConnect: () => undefined,
          onError: reject,
          onHeaders(code, raw) {
            status = code;
            for (let at = 0; at < raw.length; at += 2) {
              headers[String(raw[at]).toLowerCase()] = String(raw[at + 1]);
            }
            return true;
          },
          onData: (chunk) => chunks.push(chunk) > 0,
          onComplete: () => resolve({ status, headers, body: Buffer.concat(chunks) }),
        },
      );
    });
}
