import { notify, queueMail, type NoticeContent } from '#modules/notifications';
import type { Step } from '#platform/context';

interface Notice {
  subject: string;
  paragraphs: string[];
  link?: { label: string; path: string };
  /** Makes it a notice, which rings the bell too and is mailed by preference unless transactional. */
  event?: Pick<NoticeContent, 'kind' | 'key'> & { isTransactional?: boolean };
}

export async function mailMember(
  step: Step,
  userId: string,
  { link, event, ...content }: Notice,
): Promise<void> {
  const action = link && { label: link.label, url: step.config.publicUrl + link.path };
  if (event) {
    const words = {
      title: content.subject,
      body: content.paragraphs.join(' '),
      url: link?.path ?? '/account/notices',
    };
    await notify(step, { ...event, ...words, userIds: [userId], letter: { ...content, action } });
    return;
  }
  const { email } = await step.tx
    .selectFrom('users')
    .select('email')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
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
