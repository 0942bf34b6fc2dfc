import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const browsers = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** CHROME_PATH, or a Chromium or Chrome that is installed; undefined if there is none. */
export function findChromium({ prefersShell = false } = {}) {
  // The headless shell has no browser interface to build for each test, so it runs them in far less time.
  const names = prefersShell ? ['chromium-headless-shell', ...browsers] : browsers;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROME_PATH || [...onPath, ...usualPlaces].find((path) => existsSync(path));
}
