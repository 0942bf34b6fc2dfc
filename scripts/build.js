import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { build } from 'esbuild';
import { root, run } from './run.js';

await rm(join(root, 'build'), { recursive: true, force: true });

await build({
  absWorkingDir: root,
  entryPoints: {
    main: 'src/cli/main.ts',
    'embedded-worker': 'src/platform/database/embedded-worker.ts',
    'reader-main': 'src/modules/inspections/reader/reader-main.ts',
  },
  outdir: 'build/server',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
});

const buildPages = ['node_modules/@react-router/dev/bin.js', 'build', '--logLevel', 'warn'];
if (!run(process.execPath, buildPages, { env: { NODE_ENV: 'production' } })) process.exit(1);

const assets = join(root, 'build/pages/client/assets');
const brotliOptions = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };
await Promise.all(
  (await readdir(assets))
    .filter((name) => /\.(js|css|svg)$/.test(name))
    .map(async (name) => {
      const bytes = await readFile(join(assets, name));
      await writeFile(join(assets, `${name}.br`), await promisify(brotliCompress)(bytes, brotliOptions));
      await writeFile(join(assets, `${name}.gz`), await promisify(gzip)(bytes, { level: 9 }));
    }),
);
