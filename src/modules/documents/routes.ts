import { documentEndpoints } from '#contracts/documents';
import { implement } from '#platform/http/route';
import { readDocument, renderDocument } from './read-document';

export const routes = implement(documentEndpoints, {
  'GET /docs/{file}': async ({ config }, { params, reply }) => {
    const markdown = await readDocument(config, params.file.replace(/\.md$/, ''));
    return reply.type('text/markdown; charset=utf-8').header('cache-control', 'no-cache').send(markdown);
  },
  'GET /api/documents/{id}': ({ config }, { params }) => renderDocument(config, params.id),
});
