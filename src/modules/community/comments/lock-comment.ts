import type { Database } from '#platform/database/types';
import { notFound } from '#platform/errors';

export async function lockComment(tx: Database, id: string): Promise<{ productId: string; userId: string }> {
  const comment = await tx
    .selectFrom('comments')
    .select(['productId', 'userId'])
    .where('id', '=', id)
    .where('deletedAt', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!comment) throw notFound('Comment');
  return comment;
}
