import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Edits } from '#contracts/product-edits';
import { api } from '~/api/browser';

const PAUSE_MILLISECONDS = 700;
const RETRY_MILLISECONDS = 5000;

export type DraftStatus = 'kept' | 'keeping' | 'failed';

/** Keeps the edits on the server soon after each change, and on leaving. Buyers see none of it. */
export function useDraftAutosave(productId: string, edits: Edits, stored: Edits): DraftStatus {
  const current = JSON.stringify(edits);
  const [kept, setKept] = useState(() => JSON.stringify(stored));
  const [failures, setFailures] = useState(0);
  const queue = useRef(Promise.resolve());
  const isKept = current === kept;

  const keep = useEffectEvent(() => {
    if (isKept) return;
    // One at a time, so that an older draft cannot arrive last.
    queue.current = queue.current.then(async () => {
      try {
        await api('PUT /api/products/{id}/draft', { params: { id: productId }, body: { edits } });
        setKept(current);
        setFailures(0);
      } catch {
        setFailures((count) => count + 1);
      }
    });
  });

  useEffect(() => {
    if (isKept) return undefined;
    // With nothing left there is no typing to wait out, and the stored draft is already out of date.
    const pause = current === '{}' ? 0 : PAUSE_MILLISECONDS;
    const timer = setTimeout(() => keep(), failures > 0 ? RETRY_MILLISECONDS : pause);
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    if (current !== '{}') window.addEventListener('beforeunload', warn);
    return () => {
      clearTimeout(timer);
      window.removeEventListener('beforeunload', warn);
    };
  }, [current, isKept, failures]);

  useEffect(() => () => keep(), []);

  if (isKept) return 'kept';
  return failures > 0 ? 'failed' : 'keeping';
}
