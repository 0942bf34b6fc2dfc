/** The part of JSON Schema that zod writes. */
export interface Schema {
  [keyword: string]: unknown;
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  prefixItems?: Schema[];
  additionalProperties?: Schema | boolean;
}

/** Whether a program sends values of this shape, or reads them. */
export type Direction = 'input' | 'output';

const floors = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const ceilings = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];

/** The ways in which a program written for `released` could fail against `current`. */
export function schemaBreaks(released: Schema, current: Schema, direction: Direction, where: string) {
  const isInput = direction === 'input';
  const underWay: Schema[] = [];

  function compare(before: Schema, now: Schema, path: string): string[] {
    // A schema that refers to itself.
    if (underWay.includes(before)) return [];
    underWay.push(before);
    const [olds, news] = [variantsOf(before, released), variantsOf(now, current)];
    const breaks = olds.flatMap((old) => compareVariant(old, news, path));
    if (!isInput) {
      const strangers = news.filter((variant) => !olds.some((old) => takesType(old, variant)));
      breaks.push(...strangers.map(({ type = 'anything' }) => `${path} can now be ${String(type)}`));
    }
    underWay.pop();
    return [...new Set(breaks)];
  }

  function compareVariant(old: Schema, news: Schema[], path: string) {
    const alike = news.filter((now) => (isInput ? takesType(now, old) : takesType(old, now)));
    // A reply that is never null any more disappoints nobody.
    if (alike.length === 0)
      return !isInput && old.type === 'null'
        ? []
        : [`${path} is no longer ${String(old.type ?? 'anything')}`];
    const candidates = alike.filter((now) => !('const' in now) || now.const === old.const);
    if (candidates.length === 0) {
      if ('const' in old) return [`${path} lost the value ${JSON.stringify(old.const)}`];
      return isInput ? [`${path} now takes only listed values`] : [];
    }
    const [closest = []] = candidates
      .map((now) => [...compareParts(old, now, path), ...(isInput ? tightenedLimits(old, now, path) : [])])
      .sort((a, b) => a.length - b.length);
    return closest;
  }

  function compareParts(old: Schema, now: Schema, path: string) {
    const breaks: string[] = [];
    for (const [name, field] of Object.entries(old.properties ?? {})) {
      const kept = now.properties?.[name];
      breaks.push(...(kept ? compare(field, kept, `${path}.${name}`) : [`${path}.${name} was removed`]));
      if (kept && !isInput && old.required?.includes(name) && !now.required?.includes(name))
        breaks.push(`${path}.${name} can now be missing`);
    }
    if (isInput) {
      const demanded = (now.required ?? []).filter((name) => !old.required?.includes(name));
      breaks.push(...demanded.map((name) => `${path}.${name} is now required`));
    }
    if (old.items) breaks.push(...compare(old.items, now.items ?? {}, `${path}[]`));
    for (const [at, item] of (old.prefixItems ?? []).entries())
      breaks.push(...compare(item, now.prefixItems?.[at] ?? {}, `${path}[${at}]`));
    if (typeof old.additionalProperties === 'object' && typeof now.additionalProperties === 'object')
      breaks.push(...compare(old.additionalProperties, now.additionalProperties, `${path}.*`));
    if (isInput && now.additionalProperties === false && old.additionalProperties !== false)
      breaks.push(`${path} now refuses other fields`);
    return breaks;
  }

  return compare(released, current, where);
}

function takesType(wide: Schema, narrow: Schema) {
  return !wide.type || wide.type === narrow.type || (wide.type === 'number' && narrow.type === 'integer');
}

function tightenedLimits(old: Schema, now: Schema, path: string) {
  return [
    ...floors.filter((limit) => Number(now[limit] ?? -Infinity) > Number(old[limit] ?? -Infinity)),
    ...ceilings.filter((limit) => Number(now[limit] ?? Infinity) < Number(old[limit] ?? Infinity)),
    ...['pattern', 'format'].filter((limit) => now[limit] && !old[limit]),
  ].map((limit) => `${path} has a stricter ${limit}`);
}

/** Spells out references, unions and enums, so that each variant has one type and at most one value. */
function variantsOf(schema: Schema, root: Schema): Schema[] {
  const { $ref, anyOf, oneOf, allOf, enum: values, ...rest } = schema;
  if ($ref) {
    const steps = $ref.split('/').slice(1);
    return variantsOf(
      steps.reduce((parent, step) => parent[step] as Schema, root),
      root,
    );
  }
  const choices = anyOf ?? oneOf;
  if (choices) return choices.flatMap((choice) => variantsOf(choice, root));
  if (allOf) {
    return allOf
      .map((part) => variantsOf(part, root))
      .reduce((lefts, rights) => lefts.flatMap((left) => rights.map((right) => merge(left, right))));
  }
  if (values) return values.map((value) => ({ ...rest, const: value }));
  return Array.isArray(rest.type) ? rest.type.map((type) => ({ ...rest, type })) : [rest];
}

function merge(left: Schema, right: Schema): Schema {
  const required = [...(left.required ?? []), ...(right.required ?? [])];
  return { ...left, ...right, properties: { ...left.properties, ...right.properties }, required };
}
