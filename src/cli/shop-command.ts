import type { Context } from '#platform/context';
import type { Print } from '../server/control-socket';
import type { WantedShop } from '../server/shop-kind';

/** A command that works whether or not a server is running. */
export interface ShopCommand {
  name: string;
  wanted: WantedShop;
  /** Gives the exit code. */
  run(context: Context, args: string[], print: Print): Promise<number>;
}
