import type { Preview } from '#contracts/previews';

export interface PreviewRow {
  id: string;
  /** Of the release file that it was derived from. */
  storageKey: string;
  position: number;
  kind: Preview['kind'];
  name: string;
  sizeBytes: number;
  pictureId: string | null;
}

declare module '#platform/database/types' {
  interface Tables {
    previewedFiles: { storageKey: string };
    previews: PreviewRow;
  }
}
