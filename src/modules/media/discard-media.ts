import { pictureWidths } from '#contracts/pictures';
import type { Step } from '#platform/context';
import { defineJob } from '#platform/jobs/define';
import { originalKey, renditionKey } from './storage-keys';

export const removeFilesJob = defineJob<{ id: string }>('media.remove-files', async ({ storage }, { id }) => {
  for (const key of [originalKey(id), ...pictureWidths.map((width) => renditionKey(id, width))])
    await storage.remove(key);
});

/** For media that nothing refers to any more. Their files go once the step has committed. */
export async function discardMedia(step: Step, ids: (string | null)[]): Promise<void> {
  for (const id of ids.filter((each) => each !== null)) {
    await step.tx.deleteFrom('media').where('id', '=', id).execute();
    await step.jobs.enqueue(step, removeFilesJob, { id });
  }
}
