import { readConfig } from '#platform/config';
import { openShop } from '../server/open-shop';
import { closeOnSignal } from './shutdown';

export async function work(): Promise<void> {
  const shop = await openShop(readConfig(process.env), { wanted: 'existing-or-real' });
  closeOnSignal(() => shop.close());
  await shop.context.jobs.startWorking();
  console.log('Blockyard is running jobs.');
}
