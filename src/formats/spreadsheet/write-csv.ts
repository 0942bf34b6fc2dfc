import { stringify } from 'csv-stringify/sync';
import { guardFormula } from './formula-guard';

export type Cell = string | number | null;

const plainNumber = /^-\d+(\.\d+)?$/;

/** A whole file. Without the byte-order mark, Excel would not read it as UTF-8. */
export function writeCsv(rows: Cell[][]): string {
  return `\uFEFF${writeCsvRows(rows)}`;
}

/** Rows in which no cell can run as a formula. */
export function writeCsvRows(rows: Cell[][]): string {
  return stringify(rows, {
    record_delimiter: 'windows',
    // LibreOffice also splits on semicolons and tabs, where an unquoted one would start an unguarded cell.
    quoted_match: /[;\t\r\n]/,
    cast: { string: (text) => (plainNumber.test(text) ? text : guardFormula(text)) },
  });
}
