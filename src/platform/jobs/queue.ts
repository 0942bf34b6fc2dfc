import { CompiledQuery, sql } from 'kysely';
import PgBoss from 'pg-boss';
import type { Context, Step } from '../context';
import type { Database } from '../database/types';
import type { Job, Jobs, Schedule, Subscriber } from './define';
import { createRunner } from './runner';

/** All jobs share one queue, so an idle shop costs one poll however many kinds there are. */
const QUEUE = 'jobs';

/** Twelve retries from 5 seconds, doubling, span about eight hours. */
const retryPolicy = { retryLimit: 12, retryDelay: 5, retryBackoff: true, expireInSeconds: 300 };

interface Envelope {
  job: string;
  payload: unknown;
}

export interface JobQueue extends Jobs {
  /** Until this is called, jobs are stored but run only on `drain`. */
  startWorking(): Promise<void>;
  /** Waits for the jobs that are running. */
  stopWorking(): Promise<void>;
  close(): Promise<void>;
}

interface QueueOptions {
  db: Database;
  log: Context['log'];
  /** No other process can be at work on this database. */
  isAlone: boolean;
  jobs: Job<unknown>[];
  schedules: Schedule[];
  getContext: () => Context;
}

export async function openJobQueue(options: QueueOptions): Promise<JobQueue> {
  const { db, log, jobs, schedules, getContext } = options;
  const boss = await startBoss(options, { schedule: false, supervise: false });
  await boss.createQueue(QUEUE);
  if (options.isAlone)
    await sql`update pgboss.job set state = 'retry' where state = 'active' and name = ${QUEUE}`.execute(db);

  const jobsByName = new Map(jobs.map((job) => [job.name, job]));
  let scheduler: PgBoss | null = null;
  let hasNews = false;

  const runner = createRunner(log, async () => {
    const [taken] = await boss.fetch<Envelope>(QUEUE);
    return taken ? () => runJob(taken) : null;
  });

  async function runJob({ id, data }: PgBoss.Job<Envelope>): Promise<void> {
    try {
      const job = jobsByName.get(data.job);
      if (!job) throw new Error(`No module handles the job ${data.job}.`);
      await job.run(getContext(), data.payload);
      // Deleted rather than kept as completed, because payloads hold codes and personal data.
      await boss.deleteJob(QUEUE, id);
    } catch (error) {
      log.warn({ err: error, job: data.job, jobId: id }, 'A job failed');
      await boss.fail(QUEUE, id, { message: String(error) });
    }
  }

  async function enqueue(
    step: Step,
    job: { name: string },
    payload: unknown,
    startAfter?: Date,
  ): Promise<void> {
    if (!jobsByName.has(job.name)) throw new Error(`The job ${job.name} is not listed by any module.`);
    const envelope: Envelope = { job: job.name, payload };
    await boss.send(QUEUE, envelope, {
      ...retryPolicy,
      priority: jobsByName.get(job.name)?.isBulk ? -1 : 0,
      ...(startAfter && { startAfter }),
      db: executor(step.tx),
    });
    hasNews = true;
  }

  function runSchedule(schedule: Schedule): Promise<void> {
    return runner.track(() => schedule.run(getContext()));
  }

  async function stopWorking(): Promise<void> {
    await scheduler?.stop({ graceful: false });
    await runner.stop();
  }

  return {
    enqueue,
    async publish(step, event, payload) {
      for (const job of jobs as Partial<Subscriber<unknown>>[]) {
        if (job.name && job.eventName === event.name) await enqueue(step, { name: job.name }, payload);
      }
    },
    wake() {
      if (hasNews) runner.wake();
      hasNews = false;
    },
    drain: runner.drain,
    async startWorking() {
      scheduler = await startBoss(options, { maintenanceIntervalSeconds: 60 });
      for (const schedule of schedules) {
        await scheduler.createQueue(schedule.name, { name: schedule.name, policy: 'short', retryLimit: 0 });
        await scheduler.schedule(schedule.name, schedule.cron);
        await scheduler.work(schedule.name, { pollingIntervalSeconds: 10 }, () => runSchedule(schedule));
        if (schedule.runsAtStart) void runSchedule(schedule);
      }
      runner.start();
    },
    stopWorking,
    async close() {
      await stopWorking();
      await boss.stop({ graceful: false });
    },
  };
}

function startBoss({ db, log }: QueueOptions, settings: PgBoss.ConstructorOptions): Promise<PgBoss> {
  const boss = new PgBoss({ ...settings, db: executor(db) });
  boss.on('error', (error) => log.error({ err: error }, 'The job queue failed'));
  return boss.start();
}

/** Lets pg-boss use our pool, or join an open transaction. */
function executor(db: Database): PgBoss.Db {
  const plain = db.withoutPlugins();
  return {
    async executeSql(text, values) {
      if (!/^\s*BEGIN/.test(text)) return plain.executeQuery(CompiledQuery.raw(text, values));
      // A script with its own BEGIN that fails would hand the pool a connection in an aborted transaction.
      return plain.connection().execute((connection) =>
        connection.executeQuery(CompiledQuery.raw(text)).catch(async (error: unknown) => {
          await sql`rollback`.execute(connection);
          throw error;
        }),
      );
    },
  };
}
