// Spreadsheets skip leading blanks, and some take the full-width signs for the plain ones. Text that already
// starts with apostrophes gets one more, so that removing the guard gives back exactly what was guarded.
const needsGuard = /^'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

/** An apostrophe makes a spreadsheet show a cell as text instead of running it. */
export function guardFormula(text: string): string {
  return needsGuard.test(text) ? `'${text}` : text;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && needsGuard.test(cell) ? cell.slice(1) : cell;
}
