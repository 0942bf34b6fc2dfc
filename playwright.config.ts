import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';
import { usualScreen } from './tests/browser/support/usual-screen';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/browser/support/start-demo.ts',
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'dot',
  reportSlowTests: null,
  use: {
    // Set by the global setup, before the workers read this file.
    baseURL: process.env.BROWSER_TEST_URL,
    viewport: usualScreen.viewport,
    contextOptions: { reducedMotion: usualScreen.reducedMotion },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium({ prefersShell: true }),
      // A test's page does not live long enough to repay optimizing its scripts, or collecting their garbage early.
      args: [
        '--disable-quic',
        '--js-flags=--no-turbofan --no-maglev --no-flush-bytecode --min-semi-space-size=64 --initial-old-space-size=512',
      ],
    },
  },
});
