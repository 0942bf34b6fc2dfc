import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '#platform/package-root';
import { removeDirectory, temporaryDirectory } from '../support/databases';
import { freePort } from '../support/http';
import { startPostgres } from '../support/postgres-server';
import { runBlockyard, spawnBlockyard, startServerProcess } from '../support/processes';
import { findProgram, startProgram } from '../support/programs';
import { startSeaweed } from '../support/seaweed';

/** With the configuration that operators are given. */
async function startNginx(folder: string, port: number, serverPorts: number[]) {
  const nginx = findProgram('nginx');
  if (!nginx) throw new Error('This needs nginx on the path.');
  const site = (await readFile(packagePath('deploy/nginx.conf'), 'utf8'))
    .replace(/:300([12])\b/g, (_, number) => `:${serverPorts[number - 1]}`)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const main = `daemon off; pid nginx.pid; error_log stderr; events { worker_connections 4000; }`;
  await writeFile(
    join(folder, 'nginx.conf'),
    `${main} http { access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  return startProgram(nginx, args, () => fetch(`http://127.0.0.1:${port}/healthz`).then(Boolean));
}

/** Two servers and a worker, started together on an empty database and bucket. They share no folder. */
export async function startCluster() {
  const folder = await temporaryDirectory();
  await chmod(folder, 0o755);
  const [postgres, seaweed] = await Promise.all([startPostgres(join(folder, 'postgres')), startSeaweed()]);
  const port = await freePort();
  const serverPorts = [await freePort(), await freePort()];
  const nginx = await startNginx(folder, port, serverPorts);
  const url = `http://127.0.0.1:${port}`;

  const settingsOf = (name: string) => ({
    ...seaweed.settings,
    DATABASE_URL: postgres.urlOf('postgres'),
    DATA_DIR: join(folder, name),
    PUBLIC_URL: url,
  });
  const serve = (at: number, settings = {}) =>
    startServerProcess(['--demo'], {
      ...settingsOf(`server-${at}`),
      PORT: `${serverPorts[at]}`,
      RATE_LIMITS: 'off',
      ...settings,
    });
  // In a demo, PORT tells a worker where the sandbox is.
  const worker = spawnBlockyard(['worker'], { ...settingsOf('worker'), PORT: `${port}` });
  const starts = await Promise.allSettled([serve(0), serve(1)]);
  const servers = starts.flatMap((start) => (start.status === 'fulfilled' ? start.value : []));

  async function close() {
    worker.child.kill('SIGKILL');
    await Promise.all([worker.finished, nginx.stop(), ...servers.map((server) => server.stop('SIGKILL'))]);
    await Promise.all([postgres.stop(), seaweed.close()]);
    await removeDirectory(folder);
  }

  const failure = starts.find((start) => start.status === 'rejected');
  if (failure) await close().then(() => Promise.reject(failure.reason as Error));

  return {
    url,
    servers,
    worker,
    storageUrl: seaweed.settings.S3_ENDPOINT,
    settingsOf,
    query: <Row extends object>(statement: string, values?: unknown[]) =>
      postgres.query<Row>('postgres', statement, values),
    async restart(at: 0 | 1, signal: NodeJS.Signals, settings = {}) {
      await servers[at].stop(signal);
      servers[at] = await serve(at, settings);
    },
    audit: () => runBlockyard(['audit'], settingsOf('audit')),
    close,
  };
}
