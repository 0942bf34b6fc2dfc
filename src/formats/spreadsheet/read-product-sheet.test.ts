import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readProductSheet } from './read-product-sheet';
import { SheetError } from './sheet-error';

const read = (text: string) => readProductSheet(Buffer.from(text));

const products = [
  {
    name: 'Épée d’or',
    priceCents: 1250,
    category: 'items-weapons',
    tags: ['sword', 'rpg'],
    description: 'Sharp; "very",\nand gold',
  },
  { name: 'Spawn', priceCents: 0, category: 'structures-maps', tags: [], description: '' },
];

test('a sheet reads the same however it was saved', () => {
  const savings = fc.record({
    encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
    addBOM: fc.boolean(),
    delimiter: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    price: fc.constantFrom('12.50', '12,5', '$12.50', '12,50 $'),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    title: fc.constantFrom('', 'Our prices, "winter\n\n', 'sep=;\n'),
    isShouted: fc.boolean(),
  });
  fc.assert(
    fc.property(savings, ({ encoding, addBOM, delimiter, lineEnd, price, order, title, isShouted }) => {
      const header = ['name', 'price', 'category', 'tags', 'description'];
      const rows = [
        isShouted ? header.map((heading) => ` ${heading.toUpperCase()} `) : header,
        ['Épée d’or', price, ' Items & Weapons', 'Sword, RPG ', 'Sharp; "very",\nand gold'],
        [],
        ['Spawn', '0', 'STRUCTURES-MAPS', '', ''],
      ];
      const table = stringify(
        rows.map((cells) => order.map((place) => cells[place])),
        { delimiter },
      );
      const sheet = readProductSheet(
        iconv.encode((title + table).replaceAll('\n', lineEnd), encoding, { addBOM }),
      );
      expect(sheet.rows.map(({ product }) => product)).toMatchObject(products);
    }),
  );
});

test('any content is either read or refused with a cause', () => {
  const header = Buffer.from('name,price,category\n');
  const body = fc.oneof(
    fc.uint8Array(),
    fc.stringMatching(/^[a1,;"\n .]*$/).map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(body, (bytes) => {
      try {
        return readProductSheet(Buffer.concat([header, bytes])).rows.every(
          ({ product, errors }) => (product === null) === errors.length > 0,
        );
      } catch (error) {
        return error instanceof SheetError;
      }
    }),
  );
});

test('errors carry the row number that a spreadsheet shows, and spare the other rows', () => {
  const { rows } = read(
    'Title\n\nname,price,category,description\nA,1,textures,"two\nlines"\n\n,cheap,hats\nB,4,99,textures,x',
  );
  expect(rows.map(({ row, errors }) => [row, errors.map(({ column }) => column)])).toEqual([
    [4, []],
    [6, ['price', 'category', 'name']],
    [7, [null]],
  ]);
  expect(rows[2]?.errors[0]?.message).toContain('more cells than the header');
});

test('totals, units and unknown columns are left out, and it says so', () => {
  const { rows, notes } = read('name,price,category,stock\n,USD,,\nTotal,5,guides,1\nTotal,5,,');
  expect(rows.map(({ row }) => row)).toEqual([3]);
  expect(notes).toHaveLength(3);
});

test('spaces before quoted cells and quotes inside plain ones are forgiven, also together', () => {
  const { rows } = read(
    'name, price, category, tags\n"Epic" axe, "1,50", textures, "a, b"\n6" nail, 2, textures, c',
  );
  expect(rows.map(({ product }) => product)).toMatchObject([
    { name: '"Epic" axe', priceCents: 150, tags: ['a', 'b'] },
    { name: '6" nail' },
  ]);
});

test.each([
  ['', 'empty'],
  ['Sword,5,textures', 'No header'],
  ['name;category\nA;textures', 'no price column'],
  ['name,price,category', 'no products'],
  ['name,price,Price,category\nA,1,2,textures', 'Two columns'],
  ['name,price (EUR),category\nA,1,textures', 'not in US dollars'],
  ['name,price,category\nA,1,textures\n"B,1,textures\nC,1,textures', 'Row 3 opens a quotation mark'],
  ['name,price,category\n"B,1,textures\n"C",1,textures', 'Row 2 opens a quotation mark'],
  ['PK\x03\x04', 'workbook'],
])('%j is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('another code page is refused rather than misread', () => {
  const cyrillic = iconv.encode('name,price,category\nДракон,1,textures', 'windows-1251');
  expect(() => readProductSheet(cyrillic)).toThrow('Line 2 is not in UTF-8');
});
