import type { NoticeKind } from '#contracts/notice-kinds';
import type { Database } from '#platform/database/types';
import { newToken } from '#platform/ids';
import type { Letter } from './letter';
import type { NoticeContent } from './store-notices';

export function noticeLetter(
  publicUrl: string,
  { title, body, url }: Pick<NoticeContent, 'title' | 'body' | 'url'>,
): Omit<Letter, 'to'> {
  return { subject: title, paragraphs: [body || title], action: { label: 'Open', url: publicUrl + url } };
}

export async function unsubscribeAddress(
  db: Database,
  publicUrl: string,
  { userId, kind }: { userId: string; kind: NoticeKind },
): Promise<string> {
  await db
    .insertInto('unsubscribeTokens')
    .values({ userId, token: newToken('uns') })
    .onConflict((conflict) => conflict.column('userId').doNothing())
    .execute();
  const { token } = await db
    .selectFrom('unsubscribeTokens')
    .select('token')
    .where('userId', '=', userId)
    .executeTakeFirstOrThrow();
  return `${publicUrl}/api/unsubscribe/${token}/${kind}`;
}
