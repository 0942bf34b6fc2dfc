import type { Problem } from '#contracts/servers';
import { api } from '~/api/browser';
import { useAuth } from '~/features/auth';
import { useResource, type Resource } from '~/ui/use-resource';
import { serverKey, useServers } from './use-servers';

/** What would go wrong with these products together on the chosen server. */
export function useProblems(productIds: string[]): Resource<Problem[]> {
  const { member } = useAuth();
  const { chosen, isKnown } = useServers();
  const body = { items: productIds.map((id) => ({ id })), serverId: chosen?.id };
  const key = isKnown && productIds.length > 0 ? [member?.id, serverKey(chosen), productIds].join() : null;
  return useResource(key, async (signal) => (await api('POST /api/cart/check', { body, signal })).problems, {
    keepPrevious: true,
  });
}
