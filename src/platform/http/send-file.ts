import { Readable } from 'node:stream';
import contentDisposition from 'content-disposition';
import type { FastifyReply, FastifyRequest } from 'fastify';
import parseRange from 'range-parser';
import { ApiError } from '#contracts/api-error';
import type { Context } from '../context';
import type { ByteRange } from '../storage';

export interface FileReply {
  key: string;
  sizeBytes: number;
  /** Unquoted. It must change whenever the bytes do. */
  etag: string;
  contentType: string;
  /** Makes it a download, which comes straight from storage where that can sign a link. */
  downloadName?: string;
  /** For a file that everyone may see and that never changes. */
  isPublic?: boolean;
  /** Called once it is certain that bytes will be sent. */
  onSending?: (isRange: boolean, bytes: number) => Promise<void>;
}

/** Sends a stored file, or the range of it that was asked for, in a way that can never run as a page. */
export async function sendStoredFile(
  { storage }: Context,
  request: FastifyRequest,
  reply: FastifyReply,
  file: FileReply,
): Promise<FastifyReply> {
  const etag = `"${file.etag}"`;
  const cacheControl = file.isPublic ? 'public, max-age=31536000, immutable' : 'private, no-store';
  if (request.headers['if-none-match'] === etag) {
    return reply.code(304).headers({ etag, 'cache-control': cacheControl }).send();
  }
  const range = requestedRange(request, file);
  if (range === 'unsatisfiable') {
    reply.header('content-range', `bytes */${file.sizeBytes}`);
    throw new ApiError(416, 'RANGE_NOT_SATISFIABLE', `The file has only ${file.sizeBytes} bytes.`);
  }
  const length = range ? range.end - range.start + 1 : file.sizeBytes;
  const isGet = request.method === 'GET';
  if (isGet && file.downloadName && storage.signLink) {
    const headers = { contentType: file.contentType, contentDisposition: attachment(file.downloadName) };
    const link = await storage.signLink(file.key, headers);
    await file.onSending?.(request.headers.range !== undefined, length);
    return reply.header('cache-control', 'private, no-store').redirect(link, 302);
  }
  // For HEAD, one byte shows that the file can be had. Fastify would read all that it is given.
  const bytes = await storage.read(file.key, isGet || length === 0 ? range : { start: 0, end: 0 });
  if (isGet) {
    await file.onSending?.(range !== undefined, length).catch((error: unknown) => {
      bytes.destroy();
      throw error;
    });
  }
  reply.headers({
    etag,
    'cache-control': cacheControl,
    'accept-ranges': 'bytes',
    'content-type': file.contentType,
    'content-length': length,
    'content-security-policy': "default-src 'none'; media-src 'self'; sandbox allow-downloads",
  });
  if (file.downloadName) reply.header('content-disposition', attachment(file.downloadName));
  if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${file.sizeBytes}`);
  return reply.send(bytes);
}

/** For a file that is made as it is sent. If making it fails, the connection is cut, so no part passes for the whole. */
export function sendDownload(
  request: FastifyRequest,
  reply: FastifyReply,
  file: { name: string; contentType: string; bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array> },
): FastifyReply {
  reply.headers({
    'cache-control': 'private, no-store',
    'content-type': file.contentType,
    'content-disposition': attachment(file.name),
  });
  return reply.send(Readable.from(request.method === 'HEAD' ? [] : file.bytes, { objectMode: false }));
}

export function attachment(fileName: string): string {
  return contentDisposition(fileName, { fallback: fileName.replace(/[^\x20-\x7e]/g, '_') });
}

/** A malformed or multiple range, or one for an older file, gets the whole file, as HTTP allows. */
function requestedRange(
  { headers }: FastifyRequest,
  { sizeBytes, etag }: Pick<FileReply, 'sizeBytes' | 'etag'>,
): ByteRange | 'unsatisfiable' | undefined {
  if (!headers.range || !/^bytes=[\d\s,-]+$/.test(headers.range)) return undefined;
  if (headers['if-range'] && headers['if-range'] !== `"${etag}"`) return undefined;
  const suffixLength = Number(/^bytes=-(\d+)$/.exec(headers.range)?.[1]);
  if (suffixLength >= sizeBytes) return undefined;
  const ranges = parseRange(sizeBytes, headers.range, { combine: true });
  if (ranges === -1) return 'unsatisfiable';
  return ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
}
