import { sql, type RawBuilder } from 'kysely';
import { asMention } from './document';
import { otherForms } from './word-forms';
import { joinWords, toWords } from './words';

const MOST_WORDS = 16;
const fillerWords = new Set(['a', 'an', 'and', 'by', 'for', 'in', 'my', 'of', 'the', 'to', 'with']);
/** True of everything on sale, whether or not a product says so. */
const impliedWords = new Set(['minecraft', 'mc']);

/** One typed word, and everything that counts as finding it. */
export interface Term {
  word: string;
  /** Whole words: itself, its plural or singular, and itself joined to a neighbour. */
  exact: string[];
  /** Beginnings of words. */
  prefixes: string[];
  /** Its forms as a mention, which a corrected typo does not add to: long texts hold too many similar words. */
  mentions: string[];
}

export interface TextQuery {
  terms: Term[];
  /** All the words joined, to compare with a name. */
  key: string;
}

export function parseTextQuery(text: string): TextQuery {
  const words = toWords(text.slice(0, 1000)).slice(0, MOST_WORDS);
  const terms = words.map((word, at) => {
    const pairs = [words.slice(Math.max(0, at - 1), at + 1), words.slice(at, at + 2)].map(joinWords);
    const prefixes = [...new Set([word, ...pairs])];
    const exact = prefixes.flatMap((prefix) => [prefix, ...otherForms(prefix)]);
    const plurals = prefixes.map((prefix) => `${prefix}s`);
    return { word, prefixes, exact, mentions: [...exact, ...plurals].map(asMention) };
  });
  const telling = terms.filter(({ word }) => !fillerWords.has(word) && !impliedWords.has(word));
  // Filler may be missing from a product, unless it could be the start of the word being typed.
  const needed = terms.filter(
    (term, at) => telling.includes(term) || (at === terms.length - 1 && fillerWords.has(term.word)),
  );
  return { terms: telling.length > 0 ? needed : terms, key: joinWords(words) };
}

/** True for a listing that has every term, or all of them written as one word. */
export function matches({ terms, key }: TextQuery): RawBuilder<boolean> {
  if (terms.length === 0) return sql`false`;
  const everyTerm = terms.map((term) => `(${anyForm(term)} | ${anyMention(term)})`).join(' & ');
  return has(terms.length > 2 ? `${everyTerm} | '${key}':*` : everyTerm);
}

/**
 * Higher is better. The name itself comes first; after it each term scores by where it was found, and
 * a shorter name, of which the query is the larger part, wins a tie.
 */
export function relevance({ terms, key }: TextQuery): RawBuilder<number> {
  // Most matches are in a description alone, so that is asked first.
  const termScores = terms.map(
    (term) => sql`case
      when not ${has(anyForm(term, 'ABC'))} then
        case when ${has(anyForm(term))} then 500 when ${has(anyMention(term, 'C'))} then 250 else 0 end
      when ${has(anyForm(term, 'A'))} then
        case when ${has(anyForm({ ...term, prefixes: [] }, 'A'))} then 40000 else 30000 end - length(name_key)
      when ${has(anyForm(term, 'B'))} then 2000
      else 1000 end`,
  );
  const nameScore = sql`case
    when name_key = ${key} then 2000000
    when name_key = any(${otherForms(key)}::text[]) then 1000000
    when starts_with(name_key, ${key}) then 100
    else 0 end`;
  return sql`(${sql.join([nameScore, ...termScores], sql` + `)})`;
}

function anyForm({ exact, prefixes }: Term, weight = ''): string {
  const whole = exact.filter((word) => !prefixes.includes(word));
  return [
    ...prefixes.map((prefix) => `'${prefix}':*${weight}`),
    ...whole.map((word) => wholeWord(word, weight)),
  ].join(' | ');
}

function anyMention({ mentions }: Term, weight = ''): string {
  return mentions.map((mention) => wholeWord(mention, weight)).join(' | ');
}

function wholeWord(word: string, weight: string): string {
  return weight ? `'${word}':${weight}` : `'${word}'`;
}

/** Words hold neither quotes nor backslashes, so they stay words inside a tsquery. */
function has(tsquery: string): RawBuilder<boolean> {
  return sql`document @@ ${tsquery}::tsquery`;
}
