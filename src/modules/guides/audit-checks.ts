import type { AuditCheck } from '#platform/module';
import { lessonMediaKey } from './media/storage-key';

export const auditChecks: AuditCheck[] = [
  {
    name: 'Every file of a lesson is stored whole',
    async findFaults({ db, storage }) {
      const faults = [];
      for (const { id, sizeBytes } of await db
        .selectFrom('lessonMedia')
        .select(['id', 'sizeBytes'])
        .execute()) {
        const storedBytes = await storage.size(lessonMediaKey(id));
        if (storedBytes !== sizeBytes) faults.push({ lessonMediaId: id, sizeBytes, storedBytes });
      }
      return faults;
    },
  },
];
