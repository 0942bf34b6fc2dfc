import type { FileOverview } from '#contracts/file-reports';
import type { Inspection } from '#contracts/inspection';
import { listFolders } from './list-folders';
import { summarise } from './summarise';

/** An inspection as it is stored. The large parts are JSON already, so the server's thread only passes them on. */
export interface InspectionRecord extends Pick<Inspection, 'kind' | 'facts' | 'warnings' | 'findings'> {
  overview: FileOverview;
  json: Record<'contents' | 'files' | 'configs' | 'folders', string>;
}

/** The record of a file from which nothing could be read. */
export const emptyRecord = toRecord({
  kind: 'unknown',
  facts: {},
  contents: [],
  warnings: [],
  files: [],
  configs: [],
  findings: {
    version: null,
    platforms: [],
    gameVersions: [],
    dependencies: [],
    includes: [],
    plugins: [],
    programs: [],
    disclosures: [],
    itemIds: [],
    modelNumbers: [],
    placements: [],
  },
});

export function toRecord(inspection: Inspection): InspectionRecord {
  const { kind, facts, warnings, findings, contents, files, configs } = inspection;
  const parts = { kind, facts, warnings, findings, overview: summarise(inspection) };
  return {
    ...(JSON.parse(storableJson(parts)) as typeof parts),
    json: {
      contents: storableJson(contents),
      files: storableJson(files),
      configs: storableJson(configs),
      folders: storableJson(listFolders(inspection)),
    },
  };
}

/** PostgreSQL takes neither NUL nor half a surrogate pair, and a file's text may hold both. */
function storableJson(value: unknown): string {
  return JSON.stringify(value).replace(/\\(?:\\|u0000|ud[89a-f][\da-f]{2})/g, (escape) =>
    escape === '\\\\' ? escape : '\ufffd',
  );
}
