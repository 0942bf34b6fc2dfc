import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** Text as an editor may have saved it, without its byte-order mark and with `\n` ending each line. */
export function decode(bytes: Buffer): string {
  return inAnyEncoding(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
}

function inAnyEncoding(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 4);
  if (start === 'fffe0000' || start === '0000feff') return iconv.decode(bytes, 'utf-32');
  // Without a mark, UTF-16 shows in the zero beside each Latin letter.
  if (/^(fffe|feff|(?!00)..00(?!00)..00|00(?!00)..00(?!00))/.test(start))
    return iconv.decode(bytes, 'utf-16');
  if (isUtf8(bytes)) return bytes.toString();
  // Line by line, because a file that was edited on two systems can hold both encodings.
  return bytes
    .toString('latin1', start.startsWith('efbbbf') ? 3 : 0)
    .replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
      const line = Buffer.from(rest, 'latin1');
      return isUtf8(line) ? line.toString() : iconv.decode(line, 'windows-1252');
    });
}

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line += 1;
  return line;
}
