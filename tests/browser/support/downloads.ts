import { readFile } from 'node:fs/promises';
import type { Locator } from '@playwright/test';

export async function downloadedBytes(link: Locator) {
  const [download] = await Promise.all([link.page().waitForEvent('download'), link.click()]);
  return readFile(await download.path());
}
