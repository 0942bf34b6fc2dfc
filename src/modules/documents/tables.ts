export interface DocumentRow {
  id: string;
  markdown: string;
}

declare module '#platform/database/types' {
  interface Tables {
    documents: DocumentRow;
  }
}
