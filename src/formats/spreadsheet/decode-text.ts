import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { SheetError } from './sheet-error';

const SAVE_AS_CSV = 'Save it as "CSV UTF-8" and try again.';

export function decodeText(bytes: Buffer): string {
  const start = bytes.subarray(0, 4).toString('hex');
  if (start === '504b0304' || start === 'd0cf11e0') {
    throw new SheetError(`This is a workbook or an archive, not a CSV file. ${SAVE_AS_CSV}`);
  }
  if (start === 'fffe0000' || start === '0000feff') return iconv.decode(bytes, 'utf-32');
  if (/^(fffe|feff)/.test(start) || isMostlyWide(bytes)) return iconv.decode(bytes, 'utf-16');
  if (isUtf8(bytes)) return iconv.decode(bytes, 'utf-8');
  // Line by line, because a file that was edited on two systems can hold both encodings.
  const lines = bytes.toString('latin1').split(/(?<=\n|\r(?!\n))/);
  return lines.map((line, index) => decodeLine(Buffer.from(line, 'latin1'), index + 1)).join('');
}

/** UTF-16 without its mark: every other byte of Latin text is zero. */
function isMostlyWide(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, 200);
  return sample.filter((byte) => byte === 0).length > sample.length / 5;
}

function decodeLine(line: Buffer, lineNumber: number): string {
  if (isUtf8(line)) return iconv.decode(line, 'utf-8');
  const text = iconv.decode(line, 'windows-1252');
  // Western words never hold four such characters in a row; Cyrillic or Japanese read this way always do.
  if (/\uFFFD|[^\p{ASCII}\s]{4}/u.test(text)) {
    throw new SheetError(`Line ${lineNumber} is not in UTF-8, UTF-16 or Windows-1252. ${SAVE_AS_CSV}`);
  }
  return text;
}
