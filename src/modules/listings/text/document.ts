import { joinWords, toWordParts, toWords } from './words';

export interface SearchableText {
  name: string;
  tags: string[];
  studioName: string;
  description: string;
}

/** A product's words as a tsvector literal. Each word keeps only the weightiest place where it occurs. */
export function toDocument({ name, tags, studioName, description }: SearchableText): string {
  const weights = new Map<string, string>();
  const add = (weight: string, words: string[]): void => {
    for (const word of words) if (!weights.has(word)) weights.set(word, weight);
  };
  add('A', withJoinedRuns(name));
  add('B', tags.flatMap(withJoinedRuns));
  add('C', withJoinedRuns(studioName));
  add('D', [...toWords(description), ...toWordParts(description)]);
  // The position is there only to carry the weight.
  return Array.from(weights, ([word, weight]) => `'${word}':1${weight}`).join(' ');
}

/** The words, and their neighbours joined, so that "dragonegg" finds "Dragon Egg Hunt". */
function withJoinedRuns(phrase: string): string[] {
  const parts = toWordParts(phrase);
  const runs = parts.flatMap((_, start) =>
    [1, 2, 3].map((length) => joinWords(parts.slice(start, start + length))),
  );
  return parts.length === 0 ? [] : [...toWords(phrase), ...runs, joinWords(parts)];
}
