import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { WorkerRequest } from './embedded-worker';

export interface EmbeddedServer {
  /** A socket for `pg`. PGlite has one session, so only one may be open at a time. */
  connect: () => Duplex;
  stop(): Promise<void>;
}

export async function startEmbeddedServer(directory: string): Promise<EmbeddedServer> {
  if (!existsSync(directory)) await createCluster(directory);
  const worker = await startWorker(directory);
  return { connect: () => new WorkerSocket(worker), stop: () => stopWorker(worker) };
}

/** Made aside, synced and renamed, so that an interrupted first start leaves no half-made database. */
async function createCluster(directory: string): Promise<void> {
  const aside = `${directory}.new`;
  await rm(aside, { recursive: true, force: true });
  await mkdir(aside, { recursive: true, mode: 0o700 });
  await stopWorker(await startWorker(aside));
  const entries = await readdir(aside, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  while (paths.length > 0) await Promise.all(paths.splice(0, 32).map(syncFile));
  await rename(aside, directory);
}

async function syncFile(path: string): Promise<void> {
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

async function startWorker(dataDir: string): Promise<Worker> {
  const options = { workerData: { dataDir }, execArgv: [] };
  const isSource = import.meta.url.endsWith('.ts');
  const script = new URL(isSource ? 'embedded-worker.ts' : 'embedded-worker.js', import.meta.url);
  const href = JSON.stringify(script.href);
  const worker = isSource
    ? new Worker(`import('tsx/esm/api').then((tsx) => tsx.tsImport(${href}, ${href}))`, {
        ...options,
        eval: true,
      })
    : new Worker(script, options);
  await once(worker, 'message');
  return worker;
}

async function stopWorker(worker: Worker): Promise<void> {
  worker.postMessage('close' satisfies WorkerRequest);
  await once(worker, 'exit');
}

const TERMINATE = 'X'.charCodeAt(0);

/** What `pg` needs of a socket. With one driver for both databases, values read the same from either. */
class WorkerSocket extends Duplex {
  constructor(private readonly worker: Worker) {
    super();
    worker.on('message', this.receive);
  }

  private readonly receive = (answer: Uint8Array): void => {
    if (answer.length > 0) this.push(Buffer.from(answer.buffer, answer.byteOffset, answer.length));
  };

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const batch = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (batch[0] !== TERMINATE) this.worker.postMessage(new Uint8Array(batch) satisfies WorkerRequest);
    done();
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.worker.off('message', this.receive);
    done(error);
  }
}
