// Values at the edges of what JavaScript, PostgreSQL, mail and HTTP can carry. None is an address.

export const oddTexts = [
  '',
  ' ',
  '\t\r\n',
  'a\0b',
  'half \ud83d',
  '\u200b\u200b\u200b\u200b',
  '\u00a0\ufeff',
  '\u202eright to left',
  '👨‍👩‍👧‍👦🏳️‍🌈',
  'İstanbul ß ǆ ﬃ ﷽',
  '方块世界的插件与模型',
  'e\u0301\u0301\u0301\u0301',
  '\u0001\u001b[31m\u007f\u0085\u2028',
  'line\r\nX-Header: 1',
  `it's "quoted"; --`,
  '100%_\\',
  '%E0%A4%A %00',
  '\\u0000 \\ud800',
  'a & b | !c:* <-> (',
  '([*+?{',
  '<b onclick=x>bold<script>1</script>&#0;&#xD800;',
  '=1+1',
  '$& $1 ${x} {{y}}',
  '{"a":[1,',
  ',,a,,a,',
  '-----',
  '../..',
  '__proto__',
  'constructor',
  'null',
  '0',
  '-1',
  '1e999',
  '99999999999999999999999',
  '1.99999999999999999999.0',
  '2147483648.0',
];

export const oddNumbers = [
  0, 1, 2, -1, 0.5, 0.001, 1e-9, 99.995, 32_768, 21_474_837, 2_147_483_647, 2_147_483_648, -2_147_483_649,
  9_007_199_254_740_991, -9_007_199_254_740_991, 1e21, 1.7e308,
];

export const oddDays = [
  '0000-01-01',
  '0001-01-01',
  '0099-12-31',
  '1969-12-31',
  '2024-02-29',
  '2025-02-30',
  '2038-01-19',
  '9999-12-31',
  '+275760-09-13',
];

export const oddTimes = [
  'T00:00:00Z',
  'T23:59:59.9999999Z',
  'T00:00:00+23:59',
  'T23:59:59-23:59',
  'T24:00:60Z',
];

export const oddEmails = [
  'Mixed.Case+tag@Example.com',
  ' padded@example.com ',
  "o'neil@example.com",
  `${'a'.repeat(240)}@example.com`,
  'ü@example.com',
];

export const wrongTypes = [null, true, 7, 'text', [], [[]], [null], {}, { toString: 1 }, { length: 1e9 }];

/** Headers hold Latin-1 only. */
export const oddHeaders: Record<string, string[]> = {
  'idempotency-key': ['again', 'again', '', 'ÿ'.repeat(255), 'k'.repeat(300)],
  range: ['bytes=0-0', 'bytes=-0', 'bytes=5-1', 'bytes=99999999999999999999-', 'bytes=0-1,3-4', 'lines'],
  'if-none-match': ['*', '"'],
  'user-agent': ['', 'ÿþ(;', 'Mozilla/5.0 '.repeat(400)],
  'x-forwarded-for': ['unknown', '', ',,', '203.0.113.9:80', '2001:db8::1%0', 'x'.repeat(4000)],
  cookie: ['%=%', '=;;='],
  origin: ['null', '%'],
  referer: ['%', '//'],
  accept: ['', 'text/html', ';q='],
  'accept-encoding': ['*;q=0', 'ÿ'],
  'content-encoding': ['gzip'],
  'content-type': ['', ';', 'text/plain', 'application/json; charset=utf-16', 'multipart/form-data'],
};

export const oddHeaderValues = [
  '',
  '0',
  '-1',
  '1.5',
  '1e3',
  'ÿ',
  '9'.repeat(30),
  'filename',
  'filename AA==,',
];
