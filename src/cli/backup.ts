import { backUp } from '../backup';
import type { ShopCommand } from './shop-command';

export const backupCommand: ShopCommand = {
  name: 'backup',
  wanted: 'existing',
  async run(context, [path = ''], print) {
    await backUp(context, path, print);
    return 0;
  },
};
