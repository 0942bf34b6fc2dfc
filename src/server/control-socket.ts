// While a server holds the embedded database, other commands ask it to do their work.
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { OperatorError } from '#platform/errors';
import { hashToken, newToken } from '#platform/ids';

export interface ControlRequest {
  command: string;
  args: string[];
}

export type Print = (line: string) => void;

/** Gives the command's exit code. */
export type ControlHandler = (request: ControlRequest, print: Print) => Promise<number>;

type Answer = { line: string } | { exitCode: number } | { failure: string };

const contactPath = (dataDir: string): string => join(dataDir, 'control.json');

/**
 * The socket lies in a private temporary folder: in DATA_DIR its path could be too long, and it would trip
 * up whatever copies that folder. The secret guards Windows' pipes, which have no such folder.
 */
export async function listenForCommands(
  dataDir: string,
  handle: ControlHandler,
): Promise<() => Promise<void>> {
  const folder = await mkdtemp(join(tmpdir(), 'blockyard-'));
  const address = process.platform === 'win32' ? `\\\\.\\pipe\\${basename(folder)}` : join(folder, 'control');
  const secret = newToken('ctl');
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    serveCommand(socket, secret, handle).catch(() => socket.destroy());
  });
  await once(server.listen(address), 'listening');
  await writeFile(contactPath(dataDir), JSON.stringify({ address, secret }), { mode: 0o600 });
  return async () => {
    server.close();
    await rm(contactPath(dataDir), { force: true });
    await rm(folder, { recursive: true, force: true });
  };
}

async function serveCommand(socket: Socket, secret: string, handle: ControlHandler): Promise<void> {
  const [text] = (await once(createInterface(socket), 'line')) as [string];
  const request = JSON.parse(text) as ControlRequest & { secret: string };
  if (hashToken(request.secret) !== hashToken(secret)) throw new Error('Wrong secret');
  const answer = (message: Answer): void => void socket.write(`${JSON.stringify(message)}\n`);
  try {
    answer({ exitCode: await handle(request, (line) => answer({ line })) });
  } catch (error) {
    answer({ failure: error instanceof Error ? error.message : String(error) });
  }
  socket.end();
}

/** Null if no server answers for this DATA_DIR. */
export async function sendCommand(
  dataDir: string,
  request: ControlRequest,
  print: Print,
): Promise<number | null> {
  let socket: Socket;
  try {
    const contact = JSON.parse(await readFile(contactPath(dataDir), 'utf8')) as {
      address: string;
      secret: string;
    };
    socket = connect(contact.address);
    await once(socket, 'connect');
    socket.write(`${JSON.stringify({ ...request, secret: contact.secret })}\n`);
  } catch {
    return null;
  }
  for await (const text of createInterface(socket)) {
    const answer = JSON.parse(text) as Answer;
    if ('failure' in answer) throw new OperatorError(answer.failure);
    if ('exitCode' in answer) return answer.exitCode;
    print(answer.line);
  }
  throw new OperatorError('The server stopped before the command finished.');
}
