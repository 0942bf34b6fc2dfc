import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { BaseSequencer, type ProjectConfig, type TestSpecification } from 'vitest/node';
import { startFromBundle } from './tests/support/bundle-setup.ts';

/** The slowest files start first, so that no processor waits for them at the end. */
const startOrder = ['/tests/install/', '/tests/reliability/', '/tests/api/', '/'];
const rankOf = ({ moduleId }: TestSpecification): number =>
  startOrder.findIndex((folder) => moduleId.includes(folder));

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

function project(name: string, options: ProjectConfig): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include: [`tests/${name}/**/*.test.ts`], ...options } };
}

function projectWithShops(name: string, options: ProjectConfig): TestProjectInlineConfiguration {
  const globalSetup = ['tests/support/bundle-setup.ts', 'tests/support/template-setup.ts'];
  const setupFiles = 'tests/support/shop-setup.ts';
  return { ...project(name, { globalSetup, setupFiles, ...options }), plugins: [startFromBundle] };
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    // Files share a worker's loaded code; each still has a database of its own.
    isolate: false,
    // One more than two cores, since tests also wait for timers and other processes.
    maxWorkers: 3,
    // A shop makes much short-lived garbage, and little of its code runs often enough to repay optimizing it.
    execArgv: ['--max-semi-space-size=64', '--interrupt-budget=1000000'],
    sequence: { sequencer: SlowestFirst },
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
    hookTimeout: 180_000,
    silent: 'passed-only',
    slowTestThreshold: 900_000,
    projects: [
      project('unit', {
        include: ['{app,src,tests/support}/**/*.test.ts'],
        setupFiles: 'tests/support/property-setup.ts',
      }),
      // One project, since a worker that changes projects loads and warms up the whole server again.
      projectWithShops('shop', { include: ['tests/{api,reliability}/**/*.test.ts'], testTimeout: 300_000 }),
      projectWithShops('slow', { testTimeout: 900_000 }),
      project('oracles', { testTimeout: 300_000 }),
      project('cluster', { testTimeout: 600_000 }),
      project('install', { testTimeout: 900_000 }),
    ],
  },
});
