import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Endpoint } from '#contracts/endpoint';
import type { Config } from '#platform/config';
import { invalidField, parseInput } from '#platform/errors';

export interface Input {
  params: Record<string, string>;
  query: unknown;
  body: unknown;
}

type Limits = Config['limits'];

export function readInput(endpoint: Endpoint, request: FastifyRequest, limits: Limits): Input {
  const params = request.params as Record<string, string>;
  refuseUnstorable(params, limits);
  const isParsed = endpoint.body && (!endpoint.consumes || endpoint.consumes === 'form');
  if (isParsed) refuseUnstorable(request.body, limits);
  return {
    params,
    query:
      endpoint.query && readQuery(endpoint.query, request.query as Record<string, string | string[]>, limits),
    body: endpoint.body && isParsed ? parseInput(endpoint.body, request.body ?? {}) : undefined,
  };
}

function readQuery(schema: z.ZodType, given: Record<string, string | string[]>, limits: Limits): unknown {
  // Any text is a valid search, so a NUL in a query is a space rather than a fault.
  const clean = (text: string): string => text.replaceAll('\0', ' ');
  const query: Record<string, unknown> = Object.fromEntries(
    Object.entries(given).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(clean) : clean(value),
    ]),
  );
  if (schema instanceof z.ZodObject && 'limit' in schema.shape) {
    if ('offset' in schema.shape) query.limit ??= limits.pageDefault;
    if (Number(query.limit) > limits.pageMax)
      throw invalidField('limit', `A page holds ${limits.pageMax} at most.`);
  }
  return parseInput(schema, query, 'query');
}

/** PostgreSQL stores neither NUL nor half of a surrogate pair. */
const unstorable = /[\0\p{Surrogate}]/u;

function refuseUnstorable(value: unknown, limits: Limits, path: string[] = []): void {
  if (typeof value === 'string' && unstorable.test(value)) {
    throw invalidField(path.join('.') || 'body', 'Holds a character that is not text.');
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= limits.jsonDepth)
    throw invalidField('body', `Nested deeper than ${limits.jsonDepth} levels.`);
  for (const [name, child] of Object.entries(value)) {
    refuseUnstorable(name, limits, path);
    path.push(name);
    refuseUnstorable(child, limits, path);
    path.pop();
  }
}
