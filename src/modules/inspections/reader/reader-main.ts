import { bufferSource, inBlocks, type Source } from '#formats/readers/source';
import { UnreadableFile } from '#formats/readers/unreadable';
import type { FromReader, TaskOutcome, TaskRequest, ToReader } from './messages';
import { tasks, type Task } from './tasks';
import { watchMemory } from './watch-memory';

const awaitedRanges = new Map<number, (bytes: Buffer) => void>();
let lastRangeId = 0;

function send(message: FromReader): void {
  process.send?.(message);
}

function parentSource(size: number): Source {
  return inBlocks({
    size,
    read: (offset, length) =>
      new Promise((resolve) => {
        lastRangeId += 1;
        awaitedRanges.set(lastRangeId, resolve);
        send({ type: 'read', id: lastRangeId, offset, length });
      }),
  });
}

async function perform({ name, input, limits, size, bytes }: TaskRequest): Promise<TaskOutcome> {
  try {
    const load = (tasks as Record<string, () => Promise<Task>>)[name];
    if (!load) throw new Error(`No task is named ${name}.`);
    const task = await load();
    const source = bytes ? bufferSource(bytes) : parentSource(size);
    return { type: 'done', result: await task(source, input as never, limits) };
  } catch (error) {
    if (error instanceof UnreadableFile) {
      return { type: 'unreadable', reason: error.reason, message: error.message };
    }
    return { type: 'failed', stack: (error instanceof Error && error.stack) || String(error) };
  }
}

const setBusy = await watchMemory(Number(process.argv[2]));

async function receive(message: ToReader): Promise<void> {
  if (message.type === 'range') {
    awaitedRanges.get(message.id)?.(message.bytes);
    awaitedRanges.delete(message.id);
    return;
  }
  setBusy(true);
  const outcome = await perform(message);
  awaitedRanges.clear();
  send({ type: 'ended', outcome, residentBytes: process.memoryUsage.rss() });
  setBusy(false);
}

process.on('message', (message: ToReader) => void receive(message));
process.on('disconnect', () => process.exit());
send({ type: 'ready' });
