import { defineEvent } from '#platform/jobs/define';

/** Also for a draft product, whose releases only its team may hear of. */
export const releaseCreated = defineEvent<{ releaseId: string }>('release.created');
