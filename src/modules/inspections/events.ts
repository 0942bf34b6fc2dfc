import { defineEvent } from '#platform/jobs/define';

/** A file was read some time after its upload: it is older than inspection, or the reader had failed. */
export const fileInspectedLate = defineEvent<{ storageKey: string }>('file.inspected-late');
