import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

const WATCHER = `
  const { isBusy, mostBytes, parent } = require('node:worker_threads').workerData;
  for (;;) {
    Atomics.wait(isBusy, 0, 0);
    if (process.memoryUsage.rss() > mostBytes || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
    Atomics.wait(isBusy, 0, 1, 5);
  }`;

/**
 * Kills this process if, while busy, it outgrows `mostBytes` or outlives its parent. A limit on the heap would
 * miss buffers, and a timer would miss a task that never yields, so a thread of its own watches.
 */
export async function watchMemory(mostBytes: number): Promise<(isBusy: boolean) => void> {
  const isBusy = new Int32Array(new SharedArrayBuffer(4));
  const workerData = { isBusy, mostBytes, parent: process.ppid };
  await once(new Worker(WATCHER, { eval: true, execArgv: [], workerData }), 'online');
  return (busy) => {
    Atomics.store(isBusy, 0, Number(busy));
    Atomics.notify(isBusy, 0);
  };
}
