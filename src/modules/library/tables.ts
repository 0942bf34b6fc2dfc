export interface EntitlementRow {
  id: string;
  userId: string;
  productId: string;
  variantId: string;
  orderId: string;
  orderLineId: string;
  grantedAt: Date;
  revokedAt: Date | null;
}

interface DownloadsTable {
  id: string;
  entitlementId: string;
  productId: string;
  releaseFileId: string;
  ipAddress: string | null;
  createdAt: Date;
}

declare module '#platform/database/types' {
  interface Tables {
    entitlements: EntitlementRow;
    downloads: DownloadsTable;
  }
}
