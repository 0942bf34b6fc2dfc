import type { Source } from '#formats/readers/source';
import { UnreadableFile } from '#formats/readers/unreadable';
import type { Context } from '#platform/context';
import { ReaderProcess } from './reader-process';
import type { Task, tasks } from './tasks';

type TaskName = keyof typeof tasks;
type TaskOf<Name extends TaskName> = Extract<Awaited<ReturnType<(typeof tasks)[Name]>>, Task>;

const SENT_WHOLE_BYTES = 1024 * 1024;

const idle: ReaderProcess[] = [];
const waiting: (() => void)[] = [];
let running = 0;

/**
 * Runs a task on a file in another process, under the caps on time and memory. Throws `UnreadableFile` if the
 * file is damaged or past a limit. Any other error is the shop's fault, and worth another try.
 */
export async function runReader<Name extends TaskName>(
  { config }: Context,
  name: Name,
  source: Source,
  input: Parameters<TaskOf<Name>>[1],
): Promise<Awaited<ReturnType<TaskOf<Name>>>> {
  const { processes, memoryBytes, seconds, limits } = config.reading;
  const outcome = await inTurn(processes, async () => {
    const { size } = source;
    const bytes = size <= SENT_WHOLE_BYTES ? await source.read(0, size) : null;
    const reader = takeReader(memoryBytes);
    const ended = await reader.run({ type: 'task', name, input, limits, size, bytes }, source, seconds);
    idle.push(reader);
    return ended;
  });
  if (outcome.type === 'unreadable') throw new UnreadableFile(outcome.reason, outcome.message);
  if (outcome.type === 'failed') throw new Error(`The reader failed: ${outcome.stack}`);
  return outcome.result as Awaited<ReturnType<TaskOf<Name>>>;
}

async function inTurn<Result>(most: number, work: () => Promise<Result>): Promise<Result> {
  if (running < most) running += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}

function takeReader(memoryBytes: number): ReaderProcess {
  for (let reader = idle.pop(); reader; reader = idle.pop()) {
    if (reader.isUsable && reader.memoryBytes === memoryBytes) return reader;
    reader.stop();
  }
  return new ReaderProcess(memoryBytes);
}
