// Turns a request that would succeed into a variation of it, as it goes over the wire.
import type { CaseRequest } from '../permission-cases';
import { mutate, type Schema, type Source } from './generate';
import { oddHeaders, oddHeaderValues, oddTexts } from './odd-values';

export interface Operation {
  parameters: { name: string; in: 'path' | 'query'; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

export interface WireRequest {
  address: string;
  headers: Record<string, string>;
  body?: Buffer<ArrayBuffer>;
}

type Part = 'params' | 'query' | 'body' | 'headers';
type WireBody = Pick<WireRequest, 'headers' | 'body'>;

const asText = (value: unknown) => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function schemaOf({ parameters }: Operation, place: 'path' | 'query'): Schema {
  const own = parameters.filter((parameter) => parameter.in === place);
  return { type: 'object', properties: Object.fromEntries(own.map(({ name, schema }) => [name, schema])) };
}

function partsOf({ parameters, requestBody }: Operation): Part[] {
  const has = (place: string) => parameters.some((parameter) => parameter.in === place);
  const weights = {
    headers: 1,
    params: has('path') ? 1 : 0,
    query: has('query') ? 6 : 0,
    body: requestBody ? 9 : 0,
  };
  return Object.entries(weights).flatMap(([part, weight]) => Array<Part>(weight).fill(part as Part));
}

/** With no changes, the request is the valid one. */
export async function spoilRequest(
  source: Source,
  path: string,
  operation: Operation,
  valid: CaseRequest,
  changes: number,
): Promise<WireRequest> {
  const spoilt = Array.from({ length: changes }, () => source.pick(partsOf(operation)));
  const count = (part: Part) => spoilt.filter((each) => each === part).length;
  const params = new Map(
    toPairs(mutateTimes(source, valid.params ?? {}, schemaOf(operation, 'path'), count('params'))),
  );
  const query = toPairs(mutateTimes(source, valid.query ?? {}, schemaOf(operation, 'query'), count('query')));
  const { body, headers } = await spoilBody(source, operation, valid.body, count('body'));
  const filled = path.replace(/\{(\w+)\}/g, (_, name) =>
    encodeURIComponent(Buffer.from(params.get(name) || 'missing').toString()),
  );
  return {
    address: `${filled}?${new URLSearchParams(query)}`,
    headers: { ...headers, ...valid.headers, ...(count('headers') > 0 && oddHeader(source, valid)) },
    body,
  };
}

function mutateTimes(source: Source, value: unknown, schema: Schema, times: number): unknown {
  return times === 0 ? value : mutateTimes(source, mutate(source, value, schema), schema, times - 1);
}

/** A list repeats its name. */
function toPairs(fields: unknown) {
  return Object.entries(fields ?? {})
    .filter(([, value]) => value !== undefined)
    .flatMap(([name, value]) => [value].flat().map((each): [string, string] => [name, asText(each)]));
}

function oddHeader(source: Source, { headers }: CaseRequest) {
  if (headers) return { [source.pick(Object.keys(headers))]: source.pick(oddHeaderValues) };
  const [name, values] = source.pick(Object.entries(oddHeaders));
  return { [name]: source.pick(values) };
}

async function spoilBody(
  source: Source,
  operation: Operation,
  valid: unknown,
  times: number,
): Promise<WireBody> {
  if (!operation.requestBody) return { headers: {} };
  const [type, { schema }] = source.pick(Object.entries(operation.requestBody.content));
  const isDamaged = times > 0 && source.chance(valid instanceof FormData ? 0.4 : 0.05);
  const changes = isDamaged ? 0 : times;
  let content: BodyInit;
  if (valid instanceof FormData) content = await spoilForm(source, valid, schema, changes);
  else if (typeof valid === 'string') content = changes > 0 ? source.pick(oddTexts) : valid;
  else {
    const json = confine(source, asText(mutateTimes(source, valid ?? {}, schema, changes)));
    const isForm = type.endsWith('urlencoded') && json.startsWith('{');
    content = isForm
      ? new URLSearchParams(toPairs(JSON.parse(json)))
      : new Blob([json], { type: 'application/json' });
  }
  const encoded = new Response(content);
  const bytes = Buffer.from(await encoded.arrayBuffer());
  return {
    headers: { 'content-type': encoded.headers.get('content-type') ?? type },
    body: !isDamaged ? bytes : valid instanceof FormData ? damage(source, bytes) : cutShort(source, bytes),
  };
}

/** The shop calls some addresses that it is given, so each that is not its own is pointed at the receiver. */
function confine({ receiverUrl, shopUrl }: Source, json: string) {
  return json.replace(/https?:\/\/[^/"]*/gi, (origin) => (origin === shopUrl ? origin : receiverUrl));
}

async function spoilForm(source: Source, valid: FormData, schema: Schema, times: number) {
  const fields = Object.fromEntries([...valid].filter(([, value]) => typeof value === 'string'));
  const isFileSpoilt = times > 0 && source.chance(0.6);
  const form = new FormData();
  for (const [name, text] of toPairs(mutateTimes(source, fields, schema, isFileSpoilt ? 0 : times)))
    form.append(name, text);
  for (const [field, file] of valid) {
    if (typeof file === 'string') continue;
    if (!isFileSpoilt) {
      form.append(field, file);
      continue;
    }
    const bytes = Buffer.from(await file.arrayBuffer());
    const content = source.pick([bytes, bytes, damage(source, bytes), source.pick(oddTexts)]);
    const name = source.pick([
      file.name,
      source.pick(oddTexts),
      `${source.pick(oddTexts)}.zip`,
      'é'.repeat(3000),
    ]);
    for (let copies = source.pick([0, 1, 1, 1, 1, 2]); copies > 0; copies -= 1)
      form.append(source.chance(0.9) ? field : source.pick(oddTexts), new Blob([content]), name);
  }
  return form;
}

/** The only damage done to JSON, since any other could turn the receiver's address into another. */
function cutShort(source: Source, bytes: Buffer<ArrayBuffer>) {
  return bytes.subarray(0, source.below(bytes.length));
}

/** Cut short, or with a stretch missing or overwritten. */
function damage(source: Source, bytes: Buffer) {
  const at = source.below(source.pick([Math.min(bytes.length, 200), bytes.length]) + 1);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at + 1 + source.below(8))];
  const noise = Buffer.from(source.pick(['', '\0', '\r\n', '\r\n\r\n', '"', '\xff\xfe']), 'latin1');
  return Buffer.concat(source.chance(0.4) ? [before] : [before, noise, after]);
}
