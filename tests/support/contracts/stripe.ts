import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isRecord, type Contract } from './exchange';

const sdk = join(dirname(fileURLToPath(import.meta.resolve('stripe'))), 'resources');

/**
 * The compiler holds what the adapter sends to the SDK's types. Here, every field of every object that the
 * sandbox answers must be in Stripe's example of it, with the same type, or else in the SDK, which is newer.
 */
export function stripeContract(fixturesFile: string): Contract {
  const { resources } = JSON.parse(readFileSync(fixturesFile, 'utf8')) as {
    resources: Record<string, unknown>;
  };

  function check(value: unknown, path: string, example?: unknown, kind?: string): string[] {
    if (Array.isArray(value))
      return value.flatMap((item) =>
        check(item, `${path}[]`, Array.isArray(example) ? example[0] : undefined, kind),
      );
    if (!isRecord(value)) return [];
    const ownKind = typeof value.object === 'string' ? value.object : undefined;
    if (ownKind === 'list') return check(value.data, path);
    if (ownKind && !resources[ownKind] && !declarationsOf(ownKind))
      return [`${path}: Stripe has no object ${ownKind}`];
    const model = ownKind ? resources[ownKind] : example;
    const owner = ownKind ?? kind;

    return Object.entries(value).flatMap(([field, content]) => {
      const at = `${ownKind ?? path}.${field}`;
      const expected = isRecord(model) ? model[field] : undefined;
      if (
        owner &&
        expected === undefined &&
        !new RegExp(`^\\s+(\\*/ )?'?${field}'?\\??:`, 'm').test(declarationsOf(owner))
      )
        return [`${at} is not a field of Stripe's`];
      if (!isSameType(content, expected)) return [`${at} is not of Stripe's type`];
      return field === 'metadata' ? [] : check(content, at, expected, owner);
    });
  }

  return {
    checkCall({ method, path, status, answer }) {
      if (status < 400) return check(answer, `${method} ${path}`);
      const isError = isRecord(answer) && isRecord(answer.error) && typeof answer.error.type === 'string';
      return isError ? [] : [`${method} ${path} ${status} is not in the shape of an error`];
    },
    checkWebhook: (event) => check(event, 'webhook'),
  };
}

/** Null says nothing of a type, and an id may be expanded into its object. */
function isSameType(content: unknown, expected: unknown) {
  if (content === null || expected === null || expected === undefined) return true;
  const typeOf = (value: unknown) =>
    isRecord(value) && 'id' in value ? 'string' : Array.isArray(value) ? 'array' : typeof value;
  return typeOf(content) === typeOf(expected) || (isRecord(content) && isRecord(expected));
}

const declarations = new Map<string, string>();

/** `checkout.session` is declared in `Checkout/Sessions.d.ts`. */
function declarationsOf(kind: string) {
  const name = kind
    .replaceAll(/(?:^|_|(?<=\.))(\w)/g, (_match, letter: string) => letter.toUpperCase())
    .replaceAll('.', '/');
  const file = [`${name}s.d.ts`, `${name}.d.ts`]
    .map((each) => join(sdk, each))
    .find((each) => existsSync(each));
  if (!declarations.has(kind)) declarations.set(kind, file ? readFileSync(file, 'utf8') : '');
  return declarations.get(kind) ?? '';
}
