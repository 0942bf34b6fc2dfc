import type { FastifyReply, FastifyRequest } from 'fastify';
import type { DownloadQuery } from '#contracts/library';
import type { Actor } from '#platform/actor';
import type { Context } from '#platform/context';
import { requestedRange, sendStoredFile } from '#platform/http/send-file';
import { chooseDownload } from './choose-download';
import { logDownload } from './log-download';

interface DownloadCall {
  actor: Actor;
  params: { id: string };
  query: DownloadQuery;
  request: FastifyRequest;
  reply: FastifyReply;
}

export async function downloadProduct(context: Context, call: DownloadCall): Promise<unknown> {
  const { actor, params, query, request, reply } = call;
  const download = await chooseDownload(context.db, actor, params.id, query);
  const file = {
    key: download.storageKey,
    sizeBytes: download.file.sizeBytes,
    etag: download.file.sha256,
    contentType: 'application/octet-stream',
    downloadName: download.file.name,
  };
  const range = requestedRange(request, file);
  const isCached = request.headers['if-none-match'] === `"${file.etag}"`;
  if (request.method === 'GET' && range !== 'unsatisfiable' && !isCached) {
    await logDownload(context, download, { isRange: range !== undefined, ipAddress: request.ip });
  }
  return sendStoredFile(context, request, reply, file);
}

/** Logs an owner's download of the latest release without sending it. */
export async function recordDownload(context: Context, actor: Actor, productId: string): Promise<void> {
  const download = await chooseDownload(context.db, actor, productId, {});
  await logDownload(context, download, { isRange: false, ipAddress: null });
}
