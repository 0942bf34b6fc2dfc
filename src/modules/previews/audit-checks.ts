import type { AuditCheck } from '#platform/module';
import { sceneKey } from './latest-previews';

export const auditChecks: AuditCheck[] = [
  {
    name: 'Every 3D preview is stored whole',
    async findFaults({ db, storage }) {
      const faults = [];
      for (const { id, sizeBytes } of await db.selectFrom('previews').select(['id', 'sizeBytes']).execute()) {
        const storedBytes = await storage.size(sceneKey(id));
        if (storedBytes !== sizeBytes) faults.push({ previewId: id, sizeBytes, storedBytes });
      }
      return faults;
    },
  },
];
