import { once } from 'node:events';
import { createServer } from 'node:net';
import { freePort } from './http';

export const INFECTED = 'pretend that this is a virus';

/** Speaks clamd's INSTREAM on loopback, and finds a threat in whatever holds `INFECTED`. */
export async function mockClamd() {
  const port = await freePort();
  const state = { failure: null as string | null, scanned: [] as Buffer[] };
  const server = createServer((socket) => {
    let received = Buffer.alloc(0);
    socket.on('error', () => undefined);
    socket.on('data', (chunk: Buffer) => {
      received = Buffer.concat([received, chunk]);
      const content = readStream(received);
      if (!content) return;
      state.scanned.push(content);
      const verdict = content.includes(INFECTED) ? 'stream: Test.Threat FOUND' : 'stream: OK';
      socket.end(`${state.failure ?? verdict}\0`);
    });
  });
  return Object.assign(state, {
    url: `tcp://127.0.0.1:${port}`,
    start: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    stop: () => new Promise((resolve) => server.close(resolve)),
  });
}

/** Null until the closing chunk has come. */
function readStream(request: Buffer) {
  const command = 'zINSTREAM\0';
  if (request.toString('latin1', 0, command.length) !== command) return null;
  const chunks: Buffer[] = [];
  for (let at = command.length; at + 4 <= request.length;) {
    const length = request.readUInt32BE(at);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(request.subarray(at + 4, at + 4 + length));
    at += 4 + length;
  }
  return null;
}
