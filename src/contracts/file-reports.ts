import { z } from 'zod';
import { fileKinds } from './file-kinds';
import { disclosureSchema, factsSchema, foundRequirementSchema, placementSchema } from './inspection';
import { platforms } from './taxonomy';

/** A config's items and mobs are part of what is sold, so they are counted rather than named. */
const publicFactsSchema = factsSchema
  .omit({ items: true, mobs: true })
  .extend({ itemCount: z.number().optional(), mobCount: z.number().optional() });
export type PublicFacts = z.output<typeof publicFactsSchema>;

const fileOverviewSchema = z.object({
  kind: z.enum(fileKinds),
  facts: publicFactsSchema,
  /** An archive's recognised files, summed by kind. */
  tallies: z.array(z.object({ kind: z.enum(fileKinds), count: z.number(), facts: publicFactsSchema })),
  platforms: z.array(z.enum(platforms)),
  gameVersions: z.array(z.string()),
  dependencies: z.array(foundRequirementSchema),
  programs: z.array(z.object({ path: z.string(), description: z.string() })),
  disclosures: z.array(disclosureSchema),
  placements: z.array(placementSchema),
  /** How many entries were left off each long list. The file tree has them all. */
  omitted: z.object({ programs: z.number(), disclosures: z.number(), placements: z.number() }),
});
export type FileOverview = z.output<typeof fileOverviewSchema>;

const treeEntrySchema = z.object({
  /** Folders that hold only one folder are joined: `assets/demo`. */
  name: z.string(),
  sizeBytes: z.number(),
  /** For a folder or a nested archive: the number to ask for its entries by, and the files at any depth. */
  folder: z.number().optional(),
  fileCount: z.number().optional(),
  sha256: z.string().optional(),
  kind: z.enum(fileKinds).optional(),
  facts: publicFactsSchema.optional(),
  /** Where it goes, from the server's folder. */
  target: z.string().optional(),
});
export type TreeEntry = z.output<typeof treeEntrySchema>;
