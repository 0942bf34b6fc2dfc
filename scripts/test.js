// Runs each group of tests that this machine can, and says which it left out.
import { findChromium } from './chromium.js';
import { run } from './run.js';

const isFull = process.argv.includes('--full');
const hasServer = Boolean(process.env.TEST_DATABASE_URL);
const installs = isFull ? ['tarball', 'git'] : process.env.CI && ['tarball'];
const embedded = { TEST_DATABASE_URL: '' };

const node = (args, env) => run(process.execPath, args, { env });
const vitest = (projects, env) =>
  node(
    ['node_modules/vitest/vitest.mjs', 'run', ...[projects].flat().map((name) => `--project=${name}`)],
    env,
  );
const playwright = () =>
  node(['node_modules/@playwright/test/cli.js', 'test', ...(isFull ? [] : ['--grep-invert=@slow'])]);

const noServer = 'set TEST_DATABASE_URL to a PostgreSQL server on which it may create databases';
const noChromium = 'install Chromium or Chrome, or set CHROME_PATH';

const groups = [
  { name: 'unit', run: () => vitest('unit', isFull ? { PROPERTY_RUNS: '2000' } : {}) },
  (isFull || !hasServer) && { name: 'API, embedded database', run: () => vitest('api', embedded) },
  (isFull || hasServer) && {
    name: 'API, PostgreSQL server',
    lacks: !hasServer && noServer,
    run: () => vitest('api', isFull ? { PROPERTY_RUNS: '2000' } : {}),
  },
  installs
    ? {
        // Side by side, since an install keeps only one processor busy.
        name: `reliability, and install from ${installs.join(' and ')}`,
        run: () => vitest(['install', 'reliability'], { ...embedded, INSTALL_SOURCES: installs.join(',') }),
      }
    : { name: 'reliability', run: () => vitest('reliability', embedded) },
  isFull && { name: 'kills, outages and other slow tests', run: () => vitest('slow', embedded) },
  isFull && { name: 'cluster', run: () => vitest('cluster', {}) },
  { name: 'browser', lacks: !findChromium({ prefersShell: true }) && noChromium, run: playwright },
].filter(Boolean);

const outcomes = groups.map((group) => {
  if (group.lacks) return { word: 'LEFT OUT', line: `${group.name}: ${group.lacks}` };
  console.log(`\n── ${group.name} ──`);
  const startedAt = Date.now();
  const word = group.run() ? 'passed' : 'FAILED';
  return { word, line: `${group.name} (${Math.round((Date.now() - startedAt) / 1000)} s)` };
});

console.log();
for (const { word, line } of outcomes) console.log(`${word.padEnd(9)}${line}`);
if (!process.env.SHARED_DIR)
  console.log("Without SHARED_DIR, the checks against providers' published contracts were skipped.");

const tolerated = process.env.CI ? ['passed'] : ['passed', 'LEFT OUT'];
process.exitCode = outcomes.every(({ word }) => tolerated.includes(word)) ? 0 : 1;
