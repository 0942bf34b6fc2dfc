import { useSyncExternalStore } from 'react';

const neverChanges = (): (() => void) => () => {};

/** False on the server and while hydrating. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
