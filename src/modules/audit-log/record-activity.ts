import type { ActivityAction } from '#contracts/activity';
import type { Step } from '#platform/context';
import { newId } from '#platform/ids';

interface NewActivity {
  studioId: string;
  actorId: string;
  action: ActivityAction;
  subject: { id: string; name: string };
  /** What changed, such as "name, price". Never a secret. */
  detail?: string;
}

export async function recordActivity(
  step: Step,
  { subject, detail = '', ...entry }: NewActivity,
): Promise<void> {
  await step.tx
    .insertInto('activity')
    .values({
      ...entry,
      id: newId('act'),
      subjectId: subject.id,
      subjectName: subject.name,
      detail,
      createdAt: step.clock.now(),
    })
    .execute();
}
