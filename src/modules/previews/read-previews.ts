import { pictureUrl } from '#contracts/pictures';
import type { Previews } from '#contracts/previews';
import { findReadableProduct } from '#modules/catalog';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { notFound } from '#platform/errors';
import type { FileReply } from '#platform/http/send-file';
import { latestPreviews, sceneKey, waitingFiles } from './latest-previews';

/** Whoever may read the product may see its previews. */
export async function listPreviews(
  context: Context,
  actor: Actor | null,
  idOrSlug: string,
): Promise<Previews> {
  const { id, previewEnabled, hasPreview, renderedPictureId, gallery } = await findReadableProduct(
    context,
    actor,
    idOrSlug,
  );
  const waiting = await waitingFiles(context.db, id);
  const previews = await latestPreviews(context.db, id);
  const hasOwnPicture = gallery.some(({ kind }) => kind === 'image');
  return {
    enabled: previewEnabled,
    pending: waiting.length > 0 || hasPreview !== previews.length > 0,
    items: (previewEnabled ? previews : []).map((preview) => ({
      ...preview,
      url: `/api/products/${id}/previews/${preview.id}`,
    })),
    renderedPicture: renderedPictureId && !hasOwnPicture ? pictureUrl(renderedPictureId, 640) : null,
  };
}

/** It is not marked as public, so that no cache serves it once the studio has turned it off. */
export async function findScene(
  context: Context,
  actor: Actor | null,
  idOrSlug: string,
  previewId: string,
): Promise<FileReply> {
  const product = await findReadableProduct(context, actor, idOrSlug);
  const previews = product.previewEnabled ? await latestPreviews(context.db, product.id) : [];
  const preview = previews.find(({ id }) => id === previewId);
  if (!preview) throw notFound('Preview');
  return {
    key: sceneKey(preview.id),
    sizeBytes: preview.sizeBytes,
    etag: preview.id,
    contentType: 'application/gzip',
  };
}
