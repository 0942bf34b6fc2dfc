import { SheetError } from './sheet-error';

export type DecimalMark = '.' | ',';

const ambiguous = /^[1-9]\d{0,2}[.,]\d{3}$/;
const numberForms = {
  '.': /^(?:\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.\d*)?(?:e[+-]?\d+)?$/,
  ',': /^(?:\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,\d*)?(?:e[+-]?\d+)?$/,
};

function figureOf(cell: string): string {
  const plain = cell.normalize('NFKC').toLowerCase();
  return plain.replace(/usd?|\$|dollars?/g, ' ').trim();
}

/** The decimal mark that a column's unmistakable prices agree on, which then settles a price like 1,200. */
export function findDecimalMark(cells: string[]): DecimalMark | null {
  const marks = new Set(cells.flatMap((cell) => /([.,])\d{1,2}$/.exec(figureOf(cell))?.[1] ?? []));
  if (marks.size !== 1) return null;
  return marks.has('.') ? '.' : ',';
}

export function readPriceCents(cell: string, columnMark: DecimalMark | null): number {
  const figure = figureOf(cell);
  if (/^free\.?$/.test(figure)) return 0;
  if (cell === '') throw new SheetError('It is empty. Write 0 for a free product.');
  if (/\p{Sc}|\b(?:eur|gbp|cad|aud|chf)\b/u.test(figure)) {
    throw new SheetError(`"${cell}" is not in US dollars. Convert it, and write it like 4.99.`);
  }
  if (/^[-−(].*\d|\d-$/.test(figure)) throw new SheetError(`"${cell}" is negative.`);

  const marks: DecimalMark[] = ambiguous.test(figure) ? settleMark(cell, figure, columnMark) : ['.', ','];
  const mark = marks.find((each) => numberForms[each].test(figure));
  if (!mark || !/^[.,]?\d/.test(figure))
    throw new SheetError(`"${cell}" is not a price. Write it like 4.99.`);

  const [whole = '', fraction = ''] = figure.split(mark);
  const exactCents = Number(whole.replace(/[., '’]/g, '') + (fraction && `.${fraction}`)) * 100;
  const cents = Math.round(exactCents);
  if (!Number.isSafeInteger(cents)) throw new SheetError(`"${cell}" is too large.`);
  // The tolerance is for the 4.990000000001 that a spreadsheet's arithmetic leaves.
  if (Math.abs(exactCents - cents) > 1e-4) throw new SheetError(`"${cell}" has more than two decimals.`);
  return cents;
}

function settleMark(cell: string, figure: string, columnMark: DecimalMark | null): DecimalMark[] {
  if (columnMark) return [columnMark];
  const asThousands = figure.replace(/[.,]/, '');
  const asDecimal = Number(figure.replace(',', '.')).toFixed(2);
  throw new SheetError(`"${cell}" could be thousands or decimals. Write ${asThousands} or ${asDecimal}.`);
}
