import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RenderedDocument } from '#contracts/documents';
import { ApiError } from '#contracts/api-error';
import type { Config } from '#platform/config';
import { hasCode } from '#platform/errors';
import { markdownToHtml } from '#platform/formatted-text';
import { packagePath } from '#platform/package-root';

/** The operator's copy wins over the packaged one. It is read each time, so replacing it needs no restart. */
export async function readDocument({ dataDir }: Config, id: string): Promise<string> {
  const directories = /^[\w-]{1,100}$/.test(id) ? [join(dataDir, 'docs'), packagePath('public/docs')] : [];
  for (const directory of directories) {
    try {
      // Unlike readFile's own decoding, this drops a byte-order mark.
      return new TextDecoder().decode(await readFile(join(directory, `${id}.md`)));
    } catch (error) {
      if (!hasCode(error, 'ENOENT', 'ENOTDIR')) throw error;
    }
  }
  throw new ApiError(404, 'NOT_FOUND', `Document with id ${id} not found.`);
}

/** A leading `# Heading` becomes the title; without one, the id does. */
export async function renderDocument(config: Config, id: string): Promise<RenderedDocument> {
  const markdown = await readDocument(config, id);
  const [heading = '', title] = /^\s*# +(.+)/.exec(markdown) ?? [];
  return {
    title: title ?? id.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase()),
    html: markdownToHtml(markdown.slice(heading.length)),
  };
}
