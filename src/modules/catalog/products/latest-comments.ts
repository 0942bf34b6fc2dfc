import { sql } from 'kysely';
import type { Comment } from '#contracts/comments';
import { toAuthor } from '#modules/identity';
import type { Database } from '#platform/database/types';

const COUNT = 10;

/** Newest first. Whole threads, and older ones, have a call of their own. */
export async function latestComments(db: Database, productId: string): Promise<Comment[]> {
  const likes = sql<Comment['likes']>`to_json(array(
    select json_build_object('author', json_build_object('slug', slug))
    from comment_likes join users liker on liker.id = comment_likes.user_id where comment_id = comments.id))`;
  const rows = await db
    .selectFrom('comments')
    .innerJoin('users', 'users.id', 'userId')
    .select(['comments.id', 'parentId', 'body as comment', 'isFromStudio', 'comments.createdAt'])
    .select(['userId', 'nickname', 'slug', 'photoId', likes.as('likes')])
    .where('productId', '=', productId)
    .where('comments.deletedAt', 'is', null)
    .orderBy('comments.id', 'desc')
    .limit(COUNT)
    .execute();
  return rows.map(({ userId, nickname, slug, photoId, createdAt, ...comment }) => ({
    ...comment,
    author: toAuthor({ id: userId, nickname, slug, photoId }),
    createdAt: createdAt.toISOString(),
  }));
}
