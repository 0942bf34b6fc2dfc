import { ApiError } from '#contracts/api-error';
import type { ApiClient } from '#contracts/client';

export interface Synced {
  productId: string;
  version: string;
}

/** Brings the server's page in line with its folder. False if the token may only read. */
export async function noteVersions(api: ApiClient, serverId: string, synced: Synced[]): Promise<boolean> {
  const params = { id: serverId };
  const { installs } = await api('GET /api/servers/{id}', { params });
  const unnoted = synced.filter(
    ({ productId, version }) =>
      !installs.some((each) => each.productId === productId && each.version === version),
  );
  try {
    for (const body of unnoted) await api('POST /api/servers/{id}/installs', { params, body });
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.status === 403) return false;
    throw error;
  }
}
