// Placeholders and their values are ASCII, so text is searched as Latin-1, and every other byte stays as it is.

/** The zero bytes between two ASCII characters: none in most encodings, one in UTF-16, three in UTF-32. */
export type Gap = 0 | 1 | 3;

/** By the placeholders' names. One without a value stays as it is. */
export type Values = Partial<Record<string, string>>;

export const LONGEST_VALUE = 64;
const LONGEST_NAME = 40;
/** V8 gives a longer string memory of its own, on top of what it reuses for small ones. */
const PIECE_BYTES = 1 << 16;
const [OPENING, CLOSING] = ['%%__', '__%%'];

const spaced = (text: string, gap: Gap): string => text.split('').join('\0'.repeat(gap));

function patternFor(gap: Gap): RegExp {
  const zeros = '\0'.repeat(gap);
  const name = `(?:${zeros}[A-Z\\d_]){1,${LONGEST_NAME}}?`;
  return new RegExp(`${spaced(OPENING, gap)}(${name})${zeros}${spaced(CLOSING, gap)}`, 'g');
}
const patterns = { 0: patternFor(0), 1: patternFor(1), 3: patternFor(3) };

/** By a file's byte-order mark, or else by its first characters. */
export function gapOf(head: Buffer): Gap {
  const start = head.toString('hex', 0, 8);
  if (/^(fffe0000|0000feff)/.test(start)) return 3;
  return /^(fffe|feff|([2-7].00|0[9ad]00){4}|(00[2-7].|000[9ad]){4})/.test(start) ? 1 : 0;
}

/** Other data states lengths and offsets, which a longer or shorter value would break. */
export function isText(latin1: string, gap: Gap): boolean {
  return gap > 0 || !/[^\t-\r -\xff]/.test(latin1);
}

/** A quick first look. It takes either end, as a chunk may end inside the other. */
export function mayHoldPlaceholder(chunk: Buffer, gap: Gap): boolean {
  return [OPENING, CLOSING].some((end) => chunk.includes(spaced(end, gap)));
}

/** With repeats. */
export function placeholdersIn(latin1: string, gap: Gap = 0): string[] {
  return Array.from(latin1.matchAll(patterns[gap]), ([, name = '']) => name.replaceAll('\0', ''));
}

export function fillText(latin1: string, values: Values, gap: Gap = 0): string {
  return latin1.replace(patterns[gap], (placeholder, name: string) => {
    const value = values[name.replaceAll('\0', '')];
    return value === undefined ? placeholder : spaced(value, gap);
  });
}

/** The bytes as Latin-1, in pieces that end inside no placeholder. */
export async function* textPieces(chunks: AsyncIterable<Buffer>, gap: Gap): AsyncGenerator<string> {
  const longest = (OPENING.length + LONGEST_NAME + CLOSING.length) * (gap + 1);
  let rest = '';
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const text = rest + chunk.toString('latin1', at, at + PIECE_BYTES);
      let cut = Math.max(0, text.length - longest);
      for (const { index, 0: placeholder } of text.matchAll(patterns[gap])) {
        if (index < cut) cut = Math.max(cut, index + placeholder.length);
      }
      yield text.slice(0, cut);
      rest = text.slice(cut);
    }
  }
  yield rest;
}

/** What is left of a name once it can stand anywhere in YAML, JSON, XML or code, quoted or not, in any encoding. */
export function plainValue(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z\d]+(?:[-_.+][a-z\d]+)*/gi);
  return (words ?? []).join(' ').slice(0, LONGEST_VALUE).trim();
}
