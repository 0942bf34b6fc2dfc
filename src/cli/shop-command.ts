import { readConfig } from '#platform/config';
import type { Context } from '#platform/context';
import { DirectoryInUse } from '#platform/directory-lock';
import { sendCommand, type Print } from '../server/control-socket';
import { openShop, type OpenShop } from '../server/open-shop';
import type { WantedShop } from '../server/shop-kind';

/** A command that works whether or not a server is running. */
export interface ShopCommand {
  name: string;
  wanted: WantedShop;
  /** Gives the exit code. */
  run(context: Context, args: string[], print: Print): Promise<number>;
}

export async function runShopCommand(command: ShopCommand, args: string[]): Promise<void> {
  const config = readConfig(process.env);
  let shop: OpenShop;
  try {
    shop = await openShop(config, { wanted: command.wanted });
  } catch (error) {
    if (!(error instanceof DirectoryInUse)) throw error;
    const exitCode = await sendCommand(config.dataDir, { command: command.name, args }, console.log);
    if (exitCode === null) throw error;
    process.exitCode = exitCode;
    return;
  }
  process.exitCode = await command.run(shop.context, args, console.log).finally(() => shop.close());
}
