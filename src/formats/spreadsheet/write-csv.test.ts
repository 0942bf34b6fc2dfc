import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unguardFormula } from './formula-guard';
import { writeCsv } from './write-csv';

test('no cell starts like a formula, and every cell can be had back', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@＝\'",; \t\r\naé'.split('')), maxLength: 6 });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { minLength: 1 }), (rows) => {
      const read: string[][] = parse(writeCsv(rows), { bom: true, record_delimiter: '\r\n' });
      for (const cell of read.flat()) expect(cell).not.toMatch(/^(\s*[=+\-@＝]|[\t\r])/);
      expect(read.map((cells) => cells.map(unguardFormula))).toEqual(rows);
    }),
  );
});

test('a negative amount stays a number', () => {
  expect(writeCsv([[-5, '-4.50', '-4+1', null]])).toBe("\uFEFF-5,-4.50,'-4+1,\r\n");
});
