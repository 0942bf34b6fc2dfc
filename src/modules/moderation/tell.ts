import { notify } from '#modules/notifications';
import type { Step } from '#platform/context';
import { newId } from '#platform/ids';

export interface Decision {
  title: string;
  /** The first is also the notice's text in the bell. */
  paragraphs: [string, ...string[]];
  url: string;
}

/** A decision about what someone made or owns is mailed to them whatever they prefer. */
export function tellMembers(
  step: Step,
  userIds: string[],
  { title, paragraphs, url }: Decision,
  key = newId('decision'),
): Promise<void> {
  const notice = { kind: 'decision', key, title, body: paragraphs[0], url } as const;
  return notify(step, { ...notice, userIds, letter: { paragraphs }, isTransactional: true });
}

export async function tellStudio(step: Step, studioId: string, decision: Decision): Promise<void> {
  const leaders = await step.tx
    .selectFrom('studioMembers')
    .select('userId')
    .where('studioId', '=', studioId)
    .where('role', 'in', ['owner', 'manager'])
    .execute();
  await tellMembers(
    step,
    leaders.map(({ userId }) => userId),
    decision,
  );
}
