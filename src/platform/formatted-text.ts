import { Marked } from 'marked';
import sanitizeHtml from 'sanitize-html';

const markdown = new Marked({ gfm: true });

const inlineTags = ['a', 'b', 'strong', 'i', 'em', 'u', 's', 'del', 'code', 'kbd', 'sub', 'sup', 'br'];
const blockTags = ['p', 'h2', 'h3', 'h4', 'ul', 'ol', 'li', 'blockquote', 'pre', 'hr'];
const tableTags = ['table', 'thead', 'tbody', 'tr', 'th', 'td'];

/** Keeps structure and emphasis. A link with a protocol other than these four is replaced by its text. */
export const richTextRules = {
  allowedTags: [...inlineTags, ...blockTags, ...tableTags],
  allowedAttributes: { a: ['href', 'rel'], ol: ['start'] },
  allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  transformTags: {
    // The page has its own h1.
    h1: 'h2',
    h5: 'h4',
    h6: 'h4',
    div: 'p',
    a: sanitizeHtml.simpleTransform('a', { rel: 'nofollow ugc noopener' }),
  },
  exclusiveFilter: ({ tag, attribs }) => tag === 'a' && !attribs.href && 'excludeTag',
} satisfies sanitizeHtml.IOptions;

export function sanitizeRichText(html: string): string {
  return sanitizeHtml(html, richTextRules);
}

export function markdownToHtml(text: string): string {
  return sanitizeRichText(markdown.parse(text, { async: false }));
}

const entities: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };

/** The words of formatted text on one line, for search and summaries. */
export function htmlToText(html: string): string {
  const spaced = html.replace(/<(br|hr|\/?(p|h\d|li|td|th|div|pre|blockquote))\b/gi, ' $&');
  return sanitizeHtml(spaced, { allowedTags: [], allowedAttributes: {} })
    .replace(/&(lt|gt|quot|amp);/g, (entity) => entities[entity] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}
