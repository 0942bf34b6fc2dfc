import { useEffect, useEffectEvent, useState } from 'react';
import type { ApiError } from '#contracts/api-error';
import { asApiError } from './use-action';

export interface Resource<Data> {
  /** Kept during a `reload`, and dropped when the key changes unless `keepPrevious` is set. */
  data: Data | undefined;
  error: ApiError | null;
  loading: boolean;
  reload: () => void;
  /** Replaces the data with what a change answered. */
  set: (data: Data) => void;
}

interface Outcome<Data> {
  key: string | null;
  attempt: number;
  data?: Data;
  error?: ApiError;
}

/**
 * Loads in the browser, again whenever `key` changes. A null key loads nothing.
 * `initial` is what the server rendered, and is shown until the first answer.
 */
export function useResource<Data>(
  key: string | null,
  load: (signal: AbortSignal) => Promise<Data>,
  { keepPrevious = false, initial }: { keepPrevious?: boolean; initial?: Data } = {},
): Resource<Data> {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<Outcome<Data>>({ key, attempt: -1, data: initial });
  const loadLatest = useEffectEvent(load);

  useEffect(() => {
    if (key === null) return undefined;
    const request = new AbortController();
    function settle(result: Pick<Outcome<Data>, 'data' | 'error'>): void {
      if (!request.signal.aborted) setOutcome({ key, attempt, ...result });
    }
    loadLatest(request.signal).then(
      (data) => settle({ data }),
      (cause: unknown) => settle({ error: asApiError(cause) }),
    );
    return () => request.abort();
  }, [key, attempt]);

  const current = outcome.key === key ? outcome : undefined;
  const loading = key !== null && current?.attempt !== attempt;
  return {
    data: (keepPrevious ? outcome : current)?.data,
    error: loading ? null : (current?.error ?? null),
    loading,
    reload: () => setAttempt((count) => count + 1),
    set: (data) => setOutcome({ key, attempt, data }),
  };
}
