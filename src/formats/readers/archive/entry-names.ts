import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { getFileNameLowLevel, type Entry } from 'yauzl';

const UNICODE_PATH_FIELD = 0x7075;
const UTF8_FLAG = 0x800;

/** What each legacy encoding looks like when it is the right one. The first that fits every name is used. */
const legacyEncodings: [encoding: string, fits: (names: string) => boolean][] = [
  ['cp437', isWestern],
  ['windows-1252', isWestern],
  ['cp850', isWestern],
  ['cp866', (names) => /^[\p{ASCII}А-яЁё№]*$/u.test(names)],
  ['shift_jis', (names) => /[ぁ-ヿ]/.test(names) && !/[\uFFFD｡-ﾟ]/.test(names)],
  ['euc-kr', (names) => /^[\p{ASCII}가-힣]*$/u.test(names)],
  ['gbk', (names) => /^[\p{ASCII}\p{Script=Han}、。（）【】]*$/u.test(names)],
];

function isWestern(names: string): boolean {
  return /^[\p{ASCII}À-ÖØ-öø-ÿ§]*$/u.test(names) && !/\P{ASCII}{3}/u.test(names);
}

/** Many tools write UTF-8 without saying so, and Windows writes its own language's code page. */
export function nameDecoder(entries: Entry[]): (entry: Entry) => string {
  const legacy = entries.filter((entry) => !hasUnicodeField(entry) && !isUtf8(entry.fileNameRaw));
  const sample = Buffer.concat(
    legacy.slice(0, 200).flatMap(({ fileNameRaw }) => [fileNameRaw, Buffer.from('/')]),
  );
  const [encoding] = legacyEncodings.find(([name, fits]) => fits(iconv.decode(sample, name))) ?? ['cp437'];

  return (entry) => {
    const { fileNameRaw, extraFields } = entry;
    if (hasUnicodeField(entry)) {
      return getFileNameLowLevel(isUtf8(fileNameRaw) ? UTF8_FLAG : 0, fileNameRaw, extraFields, false);
    }
    return isUtf8(fileNameRaw) ? fileNameRaw.toString() : iconv.decode(fileNameRaw, encoding);
  };
}

function hasUnicodeField({ extraFields }: Entry): boolean {
  return extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
}

/** With forward slashes and composed accents, and without `./`. */
export function tidyPath(name: string): string {
  return name
    .normalize()
    .replace(/\p{Cc}/gu, '\uFFFD')
    .split(/[/\\]+/)
    .filter((part) => part !== '.')
    .join('/');
}

/** Whether unpacking it as it is named would leave the folder. */
export function isUnsafePath(path: string): boolean {
  return /^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path);
}

/** What an operating system adds to a folder. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX\/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i.test(path);
}
