import { z } from 'zod';
import type { EndpointGroup } from './endpoint';

const previewSchema = z.object({
  id: z.string(),
  kind: z.enum(['model', 'build']),
  /** From the name of the file that it shows. */
  name: z.string(),
  url: z.string(),
  sizeBytes: z.number(),
});
export type Preview = z.output<typeof previewSchema>;

const previewsSchema = z.object({
  enabled: z.boolean(),
  /** The latest release is still being worked on. */
  pending: z.boolean(),
  /** Empty while the preview is turned off. */
  items: z.array(previewSchema),
  /** Stands in for a cover while the gallery has no picture. */
  renderedPicture: z.string().nullable(),
});
export type Previews = z.output<typeof previewsSchema>;

export const previewEndpoints = {
  'GET /api/products/{id}/previews': {
    summary: "The models and builds of a product's latest release that can be seen in 3D",
    access: 'optional',
    scope: 'products:read',
    reply: previewsSchema,
  },
  'GET /api/products/{id}/previews/{previewId}': {
    summary: 'The scene that the 3D viewer draws, which is derived from the file and is not the file',
    access: 'optional',
    scope: 'products:read',
    reply: 'raw',
  },
  'PUT /api/products/{id}/previews': {
    summary: "Turn a product's 3D preview on or off",
    access: { studio: 'products' },
    scope: 'products:write',
    body: z.object({ enabled: z.boolean() }),
    reply: previewsSchema,
  },
} as const satisfies EndpointGroup;

declare module './endpoint' {
  interface EndpointGroups {
    previews: typeof previewEndpoints;
  }
}
