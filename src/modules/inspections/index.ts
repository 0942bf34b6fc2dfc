import type { Module } from '#platform/module';
import { catchUpJob, catchUpSchedule } from './catch-up';

export { fileInspectedLate } from './events';
export { inspectFile, inspectToRecord, RefusedFile } from './inspect-file';
export { readFolder } from './read-folder';
export { runReader } from './reader/run-reader';
export { storedSource } from './reader/stored-source';
export type { InspectionRecord } from './record/to-record';
export { forgetInspections, saveInspection } from './save-inspection';
export { scanFile } from './scan-file';

export const inspectionsModule: Module = {
  name: 'inspections',
  jobs: [catchUpJob],
  schedules: [catchUpSchedule],
};
