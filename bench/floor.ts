import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expectThat, measure, type Figures } from './driver';

const BYTES = 8192;

const bareServer = `
  const body = Buffer.alloc(${BYTES}, '1');
  const server = http.createServer((request, response) => response.end(body));
  server.listen(0, '127.0.0.1', () => console.log(String(server.address().port)));`;

/** What this machine and this driver can do when the server does nothing. */
export async function measureFloor(seconds: number): Promise<Figures> {
  const server = spawn(process.execPath, ['-e', bareServer]);
  try {
    const [port] = (await once(server.stdout, 'data')) as [Buffer];
    return await measure(
      { url: `http://127.0.0.1:${Number(port)}`, pids: [server.pid ?? 0] },
      async (send) => {
        const answer = await send({ path: '/' });
        expectThat(answer.body.length === BYTES, answer);
      },
      seconds,
    );
  } finally {
    server.kill();
  }
}
