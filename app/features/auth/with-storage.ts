/** Storage can be switched off or full. The cookie still signs the member in, so that is no failure. */
export function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
