import fc from 'fast-check';
import { expect, test } from 'vitest';
import { oneTypoAway, otherForms } from './word-forms';
import { toWordParts, toWords } from './words';

test.each([
  ['Château  d’Été', ['chateau', 'dete']],
  ['STRAßE-Ørn_Łódź', ['strasse', 'orn', 'lodz']],
  ['Ёлка и МЕЧ', ['елка', 'и', 'меч']],
  ['龙之剑v2', ['龙', '之', '剑', 'v2']],
  ['ﾄﾞﾗ', ['ド', 'ラ']],
  ['ＦＵＬＬ™', ['full']],
  ['!!! --- %', []],
])('the words of %s', (text, words) => {
  expect(toWords(text)).toEqual(words);
});

test('names written as one word come apart at capitals and digits', () => {
  expect(toWordParts('WorldEdit7 GUIShop')).toEqual(['world', 'edit', '7', 'gui', 'shop']);
});

test('no word is empty or holds anything that could end it inside a text query', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }), fc.string());
  fc.assert(
    fc.property(text, (given) => {
      for (const word of [...toWords(given), ...toWordParts(given)])
        expect(word).toMatch(/^[^\s'\\\p{Cc}\p{Cs}]+$/u);
    }),
  );
});

test.each([
  ['swords', 'sword'],
  ['torches', 'torch'],
  ['cities', 'city'],
  ['city', 'cities'],
  ['wolves', 'wolf'],
  ['knife', 'knives'],
  ['endermen', 'enderman'],
  ['мечи', 'меч'],
])('%s also finds %s', (word, form) => {
  expect(otherForms(word)).toContain(form);
});

test('any one slip of the finger leads back to the word', () => {
  const slipped = fc.tuple(fc.stringMatching(/^[a-z]{4,12}$/), fc.nat(), fc.stringMatching(/^[a-z]$/));
  fc.assert(
    fc.property(slipped, ([word, place, letter]) => {
      const at = place % (word.length - 1);
      const [head, tail] = [word.slice(0, at), word.slice(at + 2)];
      const [first, second] = word.slice(at);
      const slips = [`${second}`, `${second}${first}`, `${letter}${second}`, `${first}${letter}${second}`];
      for (const typed of slips.map((slip) => head + slip + tail).filter((each) => each !== word)) {
        expect(oneTypoAway(typed)).toContain(word);
      }
    }),
  );
});
