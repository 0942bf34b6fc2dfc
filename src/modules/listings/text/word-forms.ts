/** Endings and what may replace them. A form that is no word matches nothing, so the rules can be loose. */
const endings: [RegExp, ...string[]][] = [
  [/(?<=..[^s])s$/, ''],
  [/(?<=.(?:s|x|z|ch|sh|o))es$/, ''],
  [/(?<=..)ies$/, 'y'],
  [/(?<=.[^aeiou])y$/, 'ies'],
  [/(?<=..)ves$/, 'f', 'fe'],
  [/(?<=..)f?fe?$/, 'ves'],
  [/(?<=...)men$/, 'man'],
  [/(?<=...)man$/, 'men'],
  [/(?<=\p{sc=Cyrillic}{3})[аяыиь]$/u, '', 'а', 'я', 'ы', 'и', 'ь'],
];

/** The word in the singular or plural, where that is not simply the word with more letters after it. */
export function otherForms(word: string): string[] {
  const forms = endings.flatMap(([ending, ...replacements]) =>
    ending.test(word) ? replacements.map((replacement) => word.replace(ending, replacement)) : [],
  );
  return [...new Set(forms)].filter((form) => !form.startsWith(word));
}

const alphabets: [RegExp, string][] = [
  [/[a-z]/, 'abcdefghijklmnopqrstuvwxyz'],
  [/\p{sc=Cyrillic}/u, 'абвгдежзиклмнопрстуфхцчшщъыьэюяіє'],
  [/\p{sc=Greek}/u, 'αβγδεζηθικλμνξοπρστυφχψω'],
];

/** Everything one slip away: a letter left out, added, replaced, or swapped with its neighbour. */
export function oneTypoAway(word: string): string[] {
  const letters = Array.from(word);
  if (letters.length < 3 || letters.length > 24 || !/\p{L}/u.test(word)) return [];
  const alphabet = Array.from(alphabets.find(([script]) => script.test(word))?.[1] ?? word);
  const edit = (at: number, removed: number, ...added: string[]): string =>
    letters.toSpliced(at, removed, ...added).join('');
  const variants = [...letters, ''].flatMap((letter, at) => [
    edit(at, 1),
    edit(at, 2, letters[at + 1] ?? '', letter),
    ...alphabet.flatMap((other) => [edit(at, 0, other), edit(at, 1, other)]),
  ]);
  return [...new Set(variants)].filter((variant) => variant !== word && variant.length >= 3);
}
