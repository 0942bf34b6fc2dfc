import { previewEndpoints } from '#contracts/previews';
import { switchPreview } from '#modules/catalog';
import { implement } from '#platform/http/route';
import { sendStoredFile } from '#platform/http/send-file';
import { findScene, listPreviews } from './read-previews';

export const routes = implement(previewEndpoints, {
  'GET /api/products/{id}/previews': (context, { actor, params }) => listPreviews(context, actor, params.id),
  'GET /api/products/{id}/previews/{previewId}': async (context, { actor, params, request, reply }) =>
    sendStoredFile(context, request, reply, await findScene(context, actor, params.id, params.previewId)),
  'PUT /api/products/{id}/previews': async (context, { actor, params, body }) => {
    await switchPreview(context, actor, params.id, body.enabled);
    return listPreviews(context, actor, params.id);
  },
});
