import type { Step } from '#platform/context';
import type { Letter } from './letter';
import { noticeLetter, unsubscribeAddress } from './notice-letter';
import { queueMail } from './queue-mail';
import { storeNotices, type NoticeContent } from './store-notices';

interface Notice extends NoticeContent {
  /** A handful: each mail is a job of its own. */
  userIds: string[];
  /** What the mail says, where that is more than the title, the body and a link. */
  letter?: Partial<Omit<Letter, 'to' | 'unsubscribeUrl'>>;
  /** Mailed whatever the member prefers, and so without a way to unsubscribe. */
  isTransactional?: boolean;
}

/** Rings each member's bell, and mails those who want this kind by mail. */
export async function notify(step: Step, notice: Notice): Promise<void> {
  const { publicUrl } = step.config;
  const letter = { ...noticeLetter(publicUrl, notice), ...notice.letter };
  const recipients = await storeNotices(step, notice.userIds, notice, { isMailOwed: false });
  for (const { userId, email: to, wantsMail } of recipients) {
    if (notice.isTransactional) await queueMail(step, { ...letter, to });
    else if (wantsMail) {
      const unsubscribeUrl = await unsubscribeAddress(step.tx, publicUrl, { userId, kind: notice.kind });
      await queueMail(step, { ...letter, to, unsubscribeUrl });
    }
  }
}

/** One query and no job, however many members: their mail is owed, and leaves in batches. */
export async function notifyInBulk(step: Step, userIds: string[], content: NoticeContent): Promise<void> {
  await storeNotices(step, userIds, content, { isMailOwed: true });
}
