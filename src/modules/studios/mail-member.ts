import { queueMail } from '#modules/notifications';
import type { Step } from '#platform/context';

interface Notice {
  subject: string;
  paragraphs: string[];
  link?: { label: string; path: string };
}

export async function mailMember(step: Step, userId: string, { link, ...content }: Notice): Promise<void> {
  const { email } = await step.tx
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  const action = link && { label: link.label, url: step.config.publicUrl + link.path };
  await queueMail(step, { ...content, to: email, action });
}

export async function mailOwner(
  step: Step,
  studioId: string,
  write: (studioName: string) => Notice,
): Promise<void> {
  const owner = await step.tx
    .selectFrom('studioMembers')
    .innerJoin('studios', 'studios.id', 'studioMembers.studioId')
    .select(['userId', 'studios.name'])
    .where('studioId', '=', studioId)
    .where('role', '=', 'owner')
    .executeTakeFirst();
  if (owner) await mailMember(step, owner.userId, write(owner.name));
}
