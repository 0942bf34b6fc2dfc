import { sql } from 'kysely';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { notFound } from '#platform/errors';
import type { FileReply } from '#platform/http/send-file';
import { findStanding, requireReadable } from '../access';
import { lessonMediaKey } from './storage-key';

/** Null while no lesson shows the file. */
const isInPreview = sql<boolean | null>`(select bool_or(is_preview) from lessons
  where product_id = lesson_media.product_id and lesson_media.id = any(media_ids))`;

/** A file is as open as the most open lesson that shows it. It is never cached, because that can change. */
export async function findLessonMedia(
  { db }: Context,
  actor: Actor | null,
  { id, mediaId }: { id: string; mediaId: string },
): Promise<FileReply> {
  const standing = await findStanding(db, actor, id);
  const media = await db
    .selectFrom('lessonMedia')
    .select(['sizeBytes', 'contentType', isInPreview.as('isPreview')])
    .where('id', '=', mediaId)
    .where('productId', '=', standing.courseId)
    .executeTakeFirst();
  if (!media || (media.isPreview === null && !standing.isTeam)) throw notFound('File');
  requireReadable(standing, { isPreview: media.isPreview === true });
  return {
    key: lessonMediaKey(mediaId),
    etag: mediaId,
    sizeBytes: media.sizeBytes,
    contentType: media.contentType,
  };
}
