import { Marked, type Tokens } from 'marked';
import sanitizeHtml from 'sanitize-html';
import { MEDIA_SCHEME } from '#contracts/guide-rules';
import { invalidField } from '#platform/errors';
import { richTextRules } from '#platform/formatted-text';
import { escapeHtml } from '#platform/html';
import type { LessonMediaRow } from '../tables';
import { highlight } from './highlight';

const WORDS_A_MINUTE = 150;

export type Upload = Pick<LessonMediaRow, 'id' | 'productId' | 'kind' | 'width' | 'height'>;

export interface RenderedLesson {
  html: string;
  mediaIds: string[];
  minutes: number;
}

const rules: sanitizeHtml.IOptions = {
  ...richTextRules,
  allowedTags: [...richTextRules.allowedTags, 'span', 'figure', 'figcaption', 'img', 'video', 'audio'],
  allowedAttributes: {
    ...richTextRules.allowedAttributes,
    pre: ['tabindex'],
    img: ['src', 'alt', 'width', 'height', 'loading'],
    video: ['src', 'aria-label', 'controls', 'preload'],
    audio: ['src', 'aria-label', 'controls', 'preload'],
  },
  allowedClasses: { span: ['hljs-*'] },
};

/** `uploads` are the course's own files: the only ones that a lesson can show. */
export function renderLesson(markdown: string, uploads: readonly Upload[] = []): RenderedLesson {
  const mediaIds = new Set<string>();

  function image({ href, text }: Tokens.Image): string {
    // Pages load nothing from other sites, so their pictures become links.
    if (!href.startsWith(MEDIA_SCHEME))
      return `<a href="${escapeHtml(href)}">${escapeHtml(text || href)}</a>`;
    const upload = uploads.find(({ id }) => href === MEDIA_SCHEME + id);
    if (!upload)
      throw invalidField('markdown', `This course has no file ${href.slice(0, 60)}. Upload it again.`);
    mediaIds.add(upload.id);
    return showUpload(upload, escapeHtml(text));
  }

  const parser = new Marked({
    gfm: true,
    // Lessons are full of placeholders like <player>, so angle brackets are text.
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: { image, code, checkbox: ({ checked }) => (checked ? '☑' : '☐') },
  });
  try {
    const html = sanitizeHtml(parser.parse(markdown, { async: false }), rules);
    const words = markdown.match(/\S+/g)?.length ?? 0;
    return { html, mediaIds: [...mediaIds], minutes: Math.ceil(words / WORDS_A_MINUTE) };
  } catch (error) {
    throw error instanceof RangeError
      ? invalidField('markdown', 'Its quotes or lists are nested too deeply.')
      : error;
  }
}

function code({ text, lang = '' }: Tokens.Code): string {
  const [label = ''] = lang.split(/\s/);
  const block = `<pre tabindex="0"><code>${highlight(text, label)}</code></pre>`;
  return label.includes('.')
    ? `<figure><figcaption>${escapeHtml(label)}</figcaption>${block}</figure>`
    : block;
}

function showUpload({ id, productId, kind, width, height }: Upload, label: string): string {
  const source = `src="/api/courses/${productId}/media/${id}"`;
  if (kind === 'image')
    return `<img ${source} alt="${label}" width="${width}" height="${height}" loading="lazy">`;
  return `<${kind} ${source} aria-label="${label}" controls preload="metadata"></${kind}>`;
}
