import type { Logger } from 'pino';

const CONCURRENCY = 8;
const POLL_MILLISECONDS = 1000;

type Work = () => Promise<void>;

export interface Runner {
  start(): void;
  wake(): void;
  drain: () => Promise<void>;
  /** Runs work from elsewhere, so that `drain` and `stop` wait for it and its failure is logged. */
  track(work: Work): Promise<void>;
  stop(): Promise<void>;
}

/** pg-boss's own workers pause after every job; these lanes go on while there is work, and can be drained. */
export function createRunner(log: Logger, takeNext: () => Promise<Work | null>): Runner {
  const running = new Set<Promise<void>>();
  let lanes = 0;
  let finishedJobs = 0;
  let poll: NodeJS.Timeout | null = null;
  let isStopped = false;

  function track(work: Work): Promise<void> {
    const promise = work()
      .catch((error: unknown) => log.error({ err: error }, 'Background work failed'))
      .finally(() => running.delete(promise));
    running.add(promise);
    return promise;
  }

  function addLane(): void {
    if (lanes >= CONCURRENCY || isStopped) return;
    lanes += 1;
    void track(() => runLane().finally(() => (lanes -= 1)));
  }

  async function runLane(): Promise<void> {
    for (let work = await takeNext(); work; work = isStopped ? null : await takeNext()) {
      addLane();
      await work();
      finishedJobs += 1;
    }
  }

  async function settle(): Promise<void> {
    while (running.size > 0) await Promise.all(running);
  }

  return {
    track,
    start() {
      poll = setInterval(addLane, POLL_MILLISECONDS);
      addLane();
    },
    wake() {
      if (poll) addLane();
    },
    async drain() {
      let finishedBefore;
      do {
        finishedBefore = finishedJobs;
        addLane();
        await settle();
      } while (finishedJobs !== finishedBefore);
    },
    async stop() {
      isStopped = true;
      if (poll) clearInterval(poll);
      await settle();
    },
  };
}
