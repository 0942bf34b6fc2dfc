// Makes values from a JSON Schema, and changes one part of a value that was valid.
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import type { z } from 'zod';
import { seededChance } from '../../../src/demo/shop/chance';
import { oddDays, oddEmails, oddNumbers, oddTexts, oddTimes, wrongTypes } from './odd-values';

export type Schema = z.core.JSONSchema.JSONSchema;

interface Dice {
  /** A whole number from 0 up to, but not including, the limit. */
  below(limit: number): number;
  pick<Item>(items: readonly Item[]): Item;
  chance(share: number): boolean;
}

export interface Source extends Dice {
  /** Ids that exist, by the name of the field that takes them. */
  ids: Record<string, string[]>;
  shopUrl: string;
  /** The test's own server on loopback, to which every address points. */
  receiverUrl: string;
}

export function seededDice(seed: string): Dice {
  const next = seededChance(createHash('sha256').update(seed).digest().readInt32LE());
  const below = (limit: number) => Math.floor(next() * limit);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)] as Item;
  return { below, pick, chance: (share) => next() < share };
}

const asSchema = (given: unknown) => (typeof given === 'object' && given !== null ? given : {}) as Schema;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function oneBranch(source: Source, schema: Schema): Schema {
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  return branches ? oneBranch(source, source.pick(branches)) : schema;
}

/** Mostly what the schema allows, since only that gets past validation, and as awkward as it allows. */
function generate(source: Source, given: Schema, name: string): unknown {
  const schema = oneBranch(source, given);
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return source.pick(schema.enum);
  switch (schema.type) {
    case 'null':
      return null;
    case 'boolean':
      return source.chance(0.5);
    case 'integer':
    case 'number':
      return generateNumber(source, schema);
    case 'array':
      return generateList(source, schema, name);
    case 'object':
      return generateObject(source, schema);
    default:
      return generateText(source, schema, name);
  }
}

function generateNumber(source: Source, schema: Schema) {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const allowed = [...oddNumbers, minimum, maximum, source.below(100), source.below(5000)].filter(
    (value) =>
      value >= minimum &&
      value <= maximum &&
      (schema.type === 'integer' ? Number.isInteger(value) : Number.isFinite(value)),
  );
  return source.pick(allowed);
}

function generateList(source: Source, { items, minItems = 0, maxItems = 200 }: Schema, name: string) {
  const item = () => generate(source, asSchema(items), name);
  const length = Math.min(maxItems, minItems + source.below(3));
  if (source.chance(0.7)) return Array.from({ length }, item);
  const twin = item();
  return Array.from({ length: Math.min(maxItems, source.pick([2, 2, 200])) }, () => twin);
}

function generateObject(source: Source, { properties, required = [], additionalProperties }: Schema) {
  const fields = properties
    ? Object.entries(properties).filter(([name]) => required.includes(name) || source.chance(0.3))
    : [[source.pick(oddTexts), additionalProperties] as const];
  return Object.fromEntries(fields.map(([name, field]) => [name, generate(source, asSchema(field), name)]));
}

function generateText(source: Source, schema: Schema, name: string) {
  const { format, pattern, minLength = 0, maxLength = source.pick([1200, 1200, 1200, 6000]) } = schema;
  const day = () =>
    source.chance(0.6)
      ? source.pick(oddDays)
      : new Date(Date.now() + (source.below(60) - 20) * 86_400_000).toISOString().slice(0, 10);
  if (format === 'date') return day();
  if (format === 'date-time') return day() + source.pick(oddTimes);
  if (format === 'uri' || /ur[il]s?$/i.test(name)) return `${source.receiverUrl}/${source.pick(oddTexts)}`;
  if (/email/i.test(format ?? name)) return source.pick(oddEmails);
  if (/(^id|Id)s?$/.test(name) && source.chance(0.8))
    return source.pick(source.ids[name.replace(/s$/, '')] ?? Object.values(source.ids).flat());
  if (pattern && source.chance(0.8)) return matching(source, pattern);
  if (source.chance(0.15)) return incompressibleText(source, maxLength);
  const text = source.chance(0.3) ? `Pack ${source.below(1e6)}` : source.pick(oddTexts);
  return source.chance(0.2) ? text.padEnd(maxLength, text) : text.padEnd(minLength, 'a');
}

function matching(source: Source, pattern: string) {
  try {
    return fc.sample(fc.stringMatching(new RegExp(pattern)), { seed: source.below(1e9), numRuns: 1 })[0];
  } catch {
    // fast-check knows no look-arounds.
    return source.pick(oddTexts);
  }
}

/** An index refuses a row of over 2,700 bytes, but compresses it first. */
function incompressibleText(source: Source, length: number) {
  const letters = Array.from({ length: Math.min(length, 6000) }, () => 0x4e00 + source.below(20_000));
  return String.fromCodePoint(...letters);
}

/** The value with one part replaced, added or left out. */
export function mutate(source: Source, value: unknown, given: Schema, name = ''): unknown {
  const schema = oneBranch(source, given);
  if (isRecord(value) && source.chance(0.95)) {
    const names = Object.keys({ ...schema.properties, ...value });
    const field = source.pick(names.length > 0 ? names : oddTexts);
    const fieldSchema = asSchema(schema.properties?.[field] ?? schema.additionalProperties);
    return { ...value, [field]: mutate(source, value[field], fieldSchema, field) };
  }
  if (Array.isArray(value) && value.length > 0 && source.chance(0.7)) {
    const [first, ...rest] = value;
    const changed = mutate(source, first, asSchema(schema.items), name);
    return source.pick([
      [changed, ...rest],
      [...value, changed],
      [...value, ...value],
    ]);
  }
  if (source.chance(0.75)) return generate(source, schema, name);
  return source.pick(source.pick<unknown[]>([wrongTypes, oddTexts, oddNumbers, [undefined]]));
}
