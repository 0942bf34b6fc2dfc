import { z } from 'zod';
import type { EndpointGroup } from './endpoint';

const documentSchema = z.object({ title: z.string(), html: z.string() });
export type RenderedDocument = z.output<typeof documentSchema>;

export const documentEndpoints = {
  'GET /docs/{file}': {
    summary: "A legal document's Markdown, such as privacy-policy.md",
    access: 'public',
    reply: 'raw',
  },
  'GET /api/documents/{id}': {
    summary: 'A legal document, such as privacy-policy, as sanitised HTML',
    access: 'public',
    reply: documentSchema,
  },
} as const satisfies EndpointGroup;

declare module './endpoint' {
  interface EndpointGroups {
    documents: typeof documentEndpoints;
  }
}
