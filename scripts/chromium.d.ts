export function findChromium(options?: { prefersShell?: boolean }): string | undefined;
