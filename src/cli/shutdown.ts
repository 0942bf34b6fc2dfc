/** Closes in good order on Ctrl-C or SIGTERM; a second signal ends the process at once. */
export function closeOnSignal(close: () => Promise<void>): void {
  let isClosing = false;
  function onSignal(): void {
    if (isClosing) process.exit(1);
    isClosing = true;
    void close().then(() => process.exit(0));
  }
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
}
