import { useRef, useState } from 'react';
import { ApiError } from '#contracts/api-error';

export interface Action<Arguments extends unknown[]> {
  /** Never throws, and does nothing while an earlier run is pending. */
  run: (...input: Arguments) => void;
  pending: boolean;
  error: ApiError | null;
  reset: () => void;
}

export function asApiError(cause: unknown): ApiError {
  if (cause instanceof ApiError) return cause;
  return new ApiError(0, 'SYSTEM_ERROR', cause instanceof Error ? cause.message : 'System error occurred');
}

export function useAction<Arguments extends unknown[]>(
  perform: (...input: Arguments) => unknown,
  { onError }: { onError?: (error: ApiError) => void } = {},
): Action<Arguments> {
  const isRunning = useRef(false);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);

  async function run(input: Arguments): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setPending(true);
    setError(null);
    try {
      await perform(...input);
    } catch (cause) {
      const failure = asApiError(cause);
      setError(failure);
      onError?.(failure);
    }
    isRunning.current = false;
    setPending(false);
  }

  return { run: (...input) => void run(input), pending, error, reset: () => setError(null) };
}
