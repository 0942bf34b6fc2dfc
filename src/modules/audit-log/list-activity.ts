import type { Activity, ActivityQuery } from '#contracts/activity';
import type { Page } from '#contracts/paging';
import { pictureUrl } from '#contracts/pictures';
import type { Database } from '#platform/database/types';

/** Newest first. The caller checks the right to read it. */
export async function listActivity(
  db: Database,
  studioId: string,
  { actorId, limit, offset }: ActivityQuery,
): Promise<Page<Activity>> {
  let entries = db.selectFrom('activity').where('activity.studioId', '=', studioId);
  if (actorId) entries = entries.where('activity.actorId', '=', actorId);

  const { total } = await entries
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const rows = await entries
    .innerJoin('users', 'users.id', 'activity.actorId')
    .selectAll('activity')
    .select(['users.nickname', 'users.slug', 'users.photoId'])
    .orderBy('activity.createdAt', 'desc')
    .orderBy('activity.id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const items = rows.map((row) => ({
    id: row.id,
    actor: {
      id: row.actorId,
      nickname: row.nickname,
      slug: row.slug,
      profilePhoto: row.photoId && pictureUrl(row.photoId, 96),
    },
    action: row.action,
    subject: { id: row.subjectId, name: row.subjectName },
    detail: row.detail,
    createdAt: row.createdAt.toISOString(),
  }));
  return { items, total };
}
