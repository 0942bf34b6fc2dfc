import { MemoryLocker, Server } from '@tus/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '#contracts/api-error';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { invalidField } from '#platform/errors';
import { newId } from '#platform/ids';
import { explainOutage } from '#platform/outages';
import { requireReleaser } from './product-access';
import { UploadStore } from './upload-store';

interface UploadCall {
  actor: Actor;
  params: { id: string };
  request: FastifyRequest;
  reply: FastifyReply;
}

// Lets a client that reconnects end its own stalled request. Between processes, the store's offset check rules.
const locker = new MemoryLocker();

/** Answers one request of the tus protocol. */
export async function serveUpload(
  context: Context,
  { actor, params, request, reply }: UploadCall,
): Promise<void> {
  const product = await requireReleaser(context.db, actor, params.id);
  if (!request.headers['tus-resumable']) throw invalidField('Tus-Resumable', 'Use a tus 1.0.0 client.');

  const server = new Server({
    path: `/api/products/${product.id}/uploads`,
    datastore: new UploadStore(context, { userId: actor.userId, productId: product.id }),
    locker,
    relativeLocation: true,
    allowedOrigins: [],
    namingFunction: () => newId('upl'),
    onResponseError: (_, error) => {
      const { status, code, message, details } = toApiError(error, request);
      return {
        status_code: status,
        body: JSON.stringify({ status, code, message, details, requestId: request.id }),
      };
    },
  });
  await server.handle(request.raw, reply.hijack().raw);
}

function toApiError(error: Error | { status_code: number; body: string }, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if ('status_code' in error) return new ApiError(error.status_code, 'UPLOAD_REFUSED', error.body.trim());
  request.log.error({ err: error }, 'An upload could not be stored');
  return explainOutage(error) ?? new ApiError(500, 'SYSTEM_ERROR', 'The upload could not be stored.');
}
