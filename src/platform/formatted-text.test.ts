import { expect, test } from 'vitest';
import { htmlToText, markdownToHtml, sanitizeRichText } from './formatted-text';

test.each([
  ['<p onclick="steal()">Hi<script>steal()</script></p>', '<p>Hi</p>'],
  ['<img src=x onerror=steal()><iframe src="https://example.com"></iframe>', ''],
  ['<a href="javascript:steal()">Click</a>', 'Click'],
  ['<a href=" JaVa\tScRiPt:steal()">Click</a>', 'Click'],
  ['<a href="data:text/html,x">Click</a>', 'Click'],
  ['<a href="tel:123">Call</a>', '<a href="tel:123" rel="nofollow ugc noopener">Call</a>'],
  ['<h1 style="position:fixed">Title</h1>', '<h2>Title</h2>'],
])('%s is kept as %s', (html, kept) => {
  expect(sanitizeRichText(html)).toBe(kept);
});

test('Markdown passes through the same filter', () => {
  expect(markdownToHtml('**Fixed** [it](javascript:x) <script>x</script>').trim()).toBe(
    '<p><strong>Fixed</strong> it </p>',
  );
});

test('plain text keeps words apart and characters as typed', () => {
  expect(
    htmlToText('<h2>Bows</h2><p>a &lt; b &amp;amp; <b>c</b>ats</p><ul><li>one</li><li>two</li></ul>'),
  ).toBe('Bows a < b &amp; cats one two');
});
