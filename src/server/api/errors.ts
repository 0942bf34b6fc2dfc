import { STATUS_CODES } from 'node:http';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError, type ErrorBody } from '#contracts/api-error';
import { describeBytes, hasCode, invalidField, tooLarge } from '#platform/errors';
import { explainOutage } from '#platform/outages';
import { logFault } from '../request-log';
import { asModrinthError, isModrinthCall } from './modrinth-dialect';

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status, code, message, details } = explainError(error, request);
  reply.code(status);
  request.errorCode = code;
  if (status >= 500 && !(error instanceof ApiError)) logFault(request, reply, error);
  const body: ErrorBody = { status, code, message, details, requestId: request.id };
  const retryAfter = details.applicationError?.data.retryAfterSeconds;
  if (typeof retryAfter === 'number') reply.header('retry-after', retryAfter);
  // The rest of a refused upload would otherwise be read to its end.
  if (status === 413) reply.header('connection', 'close');
  return reply
    .removeHeader('content-disposition')
    .headers({ 'cache-control': 'no-store', 'content-type': 'application/json; charset=utf-8' })
    .send({
      ...body,
      ...(request.routeOptions.url === '/oauth2/token' && asOAuthError(body)),
      ...(isModrinthCall(request) && asModrinthError(body)),
    });
}

/** Stock OAuth clients read a refusal from the two fields that their standard gives it. */
function asOAuthError({ status, code, message, details }: ErrorBody): object {
  const isUnknownGrant = details.fieldViolations?.some(({ field }) => field === 'grantType');
  const general =
    status >= 500 ? 'server_error' : isUnknownGrant ? 'unsupported_grant_type' : 'invalid_request';
  return { error: /^[a-z_]+$/.test(code) ? code : general, error_description: message };
}

export function explainError(error: unknown, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (hasCode(error, 'FST_ERR_CTP_BODY_TOO_LARGE')) {
    return tooLarge(
      `The request body is over the limit of ${describeBytes(request.routeOptions.bodyLimit)}.`,
    );
  }
  if (hasCode(error, 'FST_ERR_CTP_INVALID_MEDIA_TYPE')) {
    const given = request.headers['content-type'] ?? 'no Content-Type';
    const advice = 'Send application/json, or multipart/form-data with a file.';
    return new ApiError(
      415,
      'UNSUPPORTED_MEDIA_TYPE',
      `This call cannot read a body with ${given}. ${advice}`,
    );
  }
  if (isBrokenForm(error, request)) return invalidField('file', 'The upload was cut short. Send it again.');
  const outage = explainOutage(error);
  if (outage) return outage;
  if (hasCallerLeft(error, request)) return invalidField('body', 'The connection closed before its end.');

  const { statusCode = 500, message = '' } = (error ?? {}) as Partial<FastifyError>;
  const isFastifys = /^FST_/.test((error as Partial<FastifyError> | null)?.code ?? '');
  if (isFastifys && statusCode === 400) return invalidField('body', message);
  if (isFastifys && statusCode > 400 && statusCode < 500) {
    const code = (STATUS_CODES[statusCode] ?? 'Bad Request').toUpperCase().replaceAll(' ', '_');
    return new ApiError(statusCode, code, message);
  }
  return new ApiError(500, 'SYSTEM_ERROR', `System error occurred. Request id: ${request.id}`);
}

/** While sending the request, or before a file's first byte. Neither is the shop's fault. */
function hasCallerLeft(error: unknown, { raw }: FastifyRequest): boolean {
  return raw.readableAborted || (raw.socket.destroyed && hasCode(error, 'ERR_STREAM_PREMATURE_CLOSE'));
}

/** The form parser's own errors have no codes. */
function isBrokenForm(error: unknown, request: FastifyRequest): boolean {
  if (!(error instanceof Error) || !request.headers['content-type']?.startsWith('multipart/')) return false;
  return (
    hasCode(error, 'ERR_STREAM_PREMATURE_CLOSE', 'FST_MP_PREMATURE_CLOSE') ||
    /end of multipart data|Boundary not found/.test(error.message)
  );
}
