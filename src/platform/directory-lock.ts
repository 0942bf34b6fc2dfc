import { once } from 'node:events';
import { constants } from 'node:fs';
import { mkdir, open, stat } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { hasCode, OperatorError } from './errors';

export interface DirectoryLock {
  release(): Promise<void>;
}

export class DirectoryInUse extends OperatorError {
  constructor(directory: string) {
    super(`DATA_DIR ${directory} is in use by another Blockyard process. Stop it, or set another DATA_DIR.`);
  }
}

/**
 * Two processes on one embedded database lose rows without a sign. Each form of this lock is held by the
 * kernel, so it ends with its process, even on `kill -9`, and cannot be taken from a holder that is only busy.
 */
export async function lockDirectory(directory: string): Promise<DirectoryLock> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  // The inode names the directory whichever path or link led to it.
  const { dev, ino } = await stat(directory, { bigint: true });
  const name = `blockyard-${dev}-${ino}`;
  try {
    if (process.platform === 'linux') return await holdAddress(`\0${name}`);
    if (process.platform === 'win32') return await holdAddress(`\\\\.\\pipe\\${name}`);
    return await holdFile(join(directory, 'lock'));
  } catch (error) {
    throw hasCode(error, 'EADDRINUSE', 'EAGAIN') ? new DirectoryInUse(directory) : error;
  }
}

/** An abstract socket or a named pipe. */
async function holdAddress(address: string): Promise<DirectoryLock> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(address).unref(), 'listening');
  return { release: () => new Promise((resolve) => server.close(() => resolve())) };
}

/** macOS and the BSDs lock a file as they open it. Node passes the flag on but has no name for it. */
const O_EXLOCK = 0x20;

async function holdFile(path: string): Promise<DirectoryLock> {
  const file = await open(
    path,
    constants.O_RDWR | constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK,
    0o600,
  );
  return { release: () => file.close() };
}
