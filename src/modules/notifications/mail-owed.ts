import { sql } from 'kysely';
import type { NoticeKind } from '#contracts/notice-kinds';
import { inTransaction, type Context, type Step } from '#platform/context';
import type { Database } from '#platform/database/types';
import { newId } from '#platform/ids';
import { defineBulkJob, type Job, type Schedule } from '#platform/jobs/define';
import { renderLetter } from './letter';
import { noticeLetter, unsubscribeAddress } from './notice-letter';

const BATCH = 10;
const MOST_ATTEMPTS = 8;
/** A run hands over to the next minute's, so that runs do not pile up during a long mailing. */
const RUN_MILLISECONDS = 60_000;

interface OwedMail {
  id: string;
  userId: string;
  kind: NoticeKind;
  title: string;
  body: string;
  url: string;
  email: string;
  isStillWanted: boolean;
}

export const mailOwedJob: Job<{ until?: number }> = defineBulkJob(
  'notifications.mail-owed',
  async (context, { until = Date.now() + RUN_MILLISECONDS }) => {
    const batch = await claimBatch(context.db);
    const sent = await Promise.all(batch.map((mail) => trySending(context, mail)));
    // When none got through, the mail server is away, and the next minute is soon enough.
    if (batch.length === BATCH && sent.includes(true) && Date.now() < until)
      await inTransaction(context, (step) => step.jobs.enqueue(step, mailOwedJob, { until }));
  },
);

/** Without this call, owed mail leaves within a minute. */
export function startMailing(step: Step): Promise<void> {
  return step.jobs.enqueue(step, mailOwedJob, {});
}

export const mailingSchedule: Schedule = {
  name: 'notifications.start-mailing',
  cron: '* * * * *',
  run: (context) => inTransaction(context, startMailing),
};

/**
 * Newest first, so that a sale's mail does not wait for a crowd's. Claiming a mail schedules its retry, which
 * keeps other servers off it and outlasts a crash.
 */
async function claimBatch(db: Database): Promise<OwedMail[]> {
  const { rows } = await sql<OwedMail>`
    update notices set mail_attempts = mail_attempts + 1, mail_due_at = case
      when mail_attempts + 1 < ${MOST_ATTEMPTS} then now() + interval '5 minutes' * 2 ^ mail_attempts end
    from users
    where users.id = notices.user_id and notices.id = any(array(
      select id from notices where mail_due_at <= now()
      order by mail_due_at desc limit ${BATCH} for update skip locked))
    returning notices.id, user_id, kind, title, body, url, email, status = 'active' and not exists (
      select from notice_preferences chosen
      where chosen.user_id = users.id and chosen.kind = notices.kind and not by_mail) as is_still_wanted`.execute(
    db,
  );
  return rows;
}

async function trySending({ db, config, mailer, log }: Context, mail: OwedMail): Promise<boolean> {
  try {
    if (mail.isStillWanted) {
      const unsubscribeUrl = await unsubscribeAddress(db, config.publicUrl, mail);
      const letter = { ...noticeLetter(config.publicUrl, mail), to: mail.email, unsubscribeUrl };
      await mailer.send(renderLetter(letter), newId('mail'));
    }
    await db.updateTable('notices').set({ mailDueAt: null }).where('id', '=', mail.id).execute();
    return true;
  } catch (error) {
    log.warn({ err: error, noticeId: mail.id }, 'A notice could not be mailed');
    return false;
  }
}
