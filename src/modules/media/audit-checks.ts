import type { AuditCheck } from '#platform/module';
import { originalKey } from './storage-keys';

export const auditChecks: AuditCheck[] = [
  {
    name: 'Every picture and gallery file is stored whole',
    async findFaults({ db, storage }) {
      const faults = [];
      for (const { id, sizeBytes } of await db.selectFrom('media').select(['id', 'sizeBytes']).execute()) {
        const storedBytes = await storage.size(originalKey(id));
        if (storedBytes !== sizeBytes) faults.push({ mediaId: id, sizeBytes, storedBytes });
      }
      return faults;
    },
  },
];
