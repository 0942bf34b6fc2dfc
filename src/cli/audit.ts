import { modules } from '../server/modules';
import type { ShopCommand } from './shop-command';

export const auditCommand: ShopCommand = {
  name: 'audit',
  wanted: 'existing',
  async run(context, _args, print) {
    let failedChecks = 0;
    for (const check of modules.flatMap(({ auditChecks = [] }) => auditChecks)) {
      const faults = await check.findFaults(context);
      print(`${faults.length === 0 ? 'ok  ' : 'FAIL'}  ${check.name}`);
      for (const fault of faults) print(`      ${JSON.stringify(fault)}`);
      if (faults.length > 0) failedChecks += 1;
    }
    print(failedChecks === 0 ? 'The audit passed.' : `The audit failed ${failedChecks} of its checks.`);
    return failedChecks === 0 ? 0 : 1;
  },
};
