import type { Placement } from '#contracts/inspection';

/** The placement that covers a file of an archive, or with an empty path the inspected file itself. */
export function placementOf(path: string, placements: Placement[]): Placement | null {
  let best: Placement | null = null;
  for (const placement of placements) {
    const covers = placement.path.endsWith('/')
      ? path !== '' && (placement.path === '/' || path.startsWith(placement.path))
      : placement.path === path;
    if (covers && (!best || placement.path.length > best.path.length)) best = placement;
  }
  return best;
}

/** Where a file goes, from the server's folder. Null if it has no place of its own. */
export function targetOf(path: string, placements: Placement[]): string | null {
  const placement = placementOf(path, placements);
  if (!placement?.path.endsWith('/')) return placement?.target ?? null;
  return placement.target + path.slice(placement.path === '/' ? 0 : placement.path.length);
}
