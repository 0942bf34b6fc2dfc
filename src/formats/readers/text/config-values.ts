import { isRecord, type Fields } from '../values';

const MOST_CHARACTERS = 1_000_000;

/** Each setting by its dotted key. Null for a file that is too large to be a config. */
export function configValues(root: Fields, mostDepth: number): Record<string, string> | null {
  const values: [string, string][] = [];
  let room = MOST_CHARACTERS;

  function add(key: string, value: unknown, depth: number): void {
    if (depth > mostDepth) room = -1;
    if (room < 0) return;
    const isNested =
      isRecord(value) || (Array.isArray(value) && value.some((entry) => typeof entry === 'object'));
    const parts = isNested ? Object.entries(value) : [];
    for (const [name, part] of parts) add(`${key}.${name}`, part, depth + 1);
    if (parts.length > 0) return;
    const texts = isNested ? ['{}'] : [value].flat().map(String);
    room -= texts.reduce((sum, text) => sum + text.length + 1, key.length);
    if (room < 0) return;
    values.push([key, Array.isArray(value) ? listText(texts) : texts.join('')]);
  }

  for (const [key, value] of Object.entries(root)) add(key, value, 1);
  return room < 0 ? null : Object.fromEntries(values);
}

function listText(entries: string[]): string {
  return entries.map((entry) => `- ${entry}`).join('\n') || '[]';
}

/** A `.properties` file, or a jar's manifest. */
export function parseProperties(text: string): Fields {
  const lines = text.replace(/\\\n[ \t]*/g, '').split('\n');
  return Object.fromEntries(
    lines.flatMap((line) => {
      const at = line.search(/[=:]/);
      return at < 1 || /^\s*[#!]/.test(line) ? [] : [[line.slice(0, at).trim(), line.slice(at + 1).trim()]];
    }),
  );
}
