import type { FileKind } from '#contracts/file-kinds';
import type { FileOverview, TreeEntry } from '#contracts/file-reports';
import type { Inspection } from '#contracts/inspection';
import type { Json } from '#platform/database/types';

interface InspectionsTable {
  storageKey: string;
  problem: string | null;
  kind: FileKind;
  facts: Json<Inspection['facts']>;
  warnings: Json<Inspection['warnings']>;
  findings: Json<Inspection['findings']>;
  overview: Json<FileOverview>;
  contents: Json<Inspection['contents']>;
  files: Json<Inspection['files']>;
  configs: Json<Inspection['configs']>;
  inspectedAt: Date;
}

declare module '#platform/database/types' {
  interface Tables {
    inspections: InspectionsTable;
    inspectionFolders: { storageKey: string; folder: number; entries: Json<TreeEntry[]> };
  }
}
