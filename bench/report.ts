import type { Figures } from './driver';

export interface Results {
  /** By `rowName`. */
  rows: Map<string, Figures>;
  largeFileMiB?: number;
}

export type Side = 'Blockyard' | 'Blockyard, embedded' | 'Vendure';
export const [SMALL, LARGE] = [10_000, 100_000];
export const DASHBOARD_LINES = [20_000, 200_000] as const;

export function rowName(side: Side, work: string, size: number): string {
  return `${side}: ${work}, ${size.toLocaleString('en')}`;
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}

export function printFigures({ rows }: Results): void {
  const table = [...rows].map(([name, { perSecond, p50, p99, cpuEach, peakMiB }]) => [
    name,
    {
      'per second': rounded(perSecond),
      'p50 ms': rounded(p50),
      'p99 ms': rounded(p99),
      'CPU ms each': rounded(cpuEach),
      'peak MiB': rounded(peakMiB),
    },
  ]);
  console.table(Object.fromEntries(table));
}

/** A target whose figures were not measured in this run is left out. */
export function printTargets({ rows, largeFileMiB = NaN }: Results): void {
  const of = (side: Side, work: string, size: number, figure: keyof Figures = 'perSecond'): number =>
    rows.get(rowName(side, work, size))?.[figure] ?? NaN;
  const overPeer = (work: string, size: number, peerWork = work): number =>
    of('Blockyard', work, size) / of('Vendure', peerWork, size);
  const keptAtScale = (work: string): number => of('Blockyard', work, LARGE) / of('Blockyard', work, SMALL);
  const peakOf = (side: Side): number =>
    Math.max(...[...rows].flatMap(([name, { peakMiB }]) => (name.startsWith(`${side}:`) ? peakMiB : [])));
  const [few = NaN, many = NaN] = DASHBOARD_LINES.map((lines) => of('Blockyard', 'dashboard', lines, 'p50'));

  const atLeast: [string, number, number][] = [
    ['List, × Vendure', overPeer('list', SMALL), 20],
    ['Detail, × Vendure', overPeer('detail', SMALL), 20],
    ['Search, × Vendure', overPeer('search', SMALL), 10],
    ['Purchase, × Vendure', overPeer('purchase', SMALL), 5],
    ['List at 100,000, × at 10,000', keptAtScale('list'), 0.7],
    ['Detail at 100,000, × at 10,000', keptAtScale('detail'), 0.7],
    ['Search at 100,000, × Vendure', overPeer('search', LARGE), 20],
    ["Home, × Vendure's detail", overPeer('home', SMALL, 'detail'), 5],
    ["Page of one of 100 products, × Vendure's detail", overPeer('page-on-sale', SMALL, 'detail'), 5],
    ["Page of any product, × Vendure's detail", overPeer('page-any', SMALL, 'detail'), 5],
  ];
  const atMost: [string, number, number][] = [
    ['Dashboard at 200,000 lines, × its time at 20,000', many / few, 2],
    ['Peak memory, MiB', peakOf('Blockyard'), peakOf('Vendure')],
    ['Memory added by a 2 GiB file, MiB', largeFileMiB, 100],
  ];
  const table = [
    ...atLeast.map(([name, value, target]) => ({ name, value, target, met: value >= target })),
    ...atMost.map(([name, value, target]) => ({ name, value, target, met: value <= target })),
  ]
    .filter(({ value, target }) => Number.isFinite(value + target))
    .map(({ name, value, target, met }) => [
      name,
      { measured: rounded(value), target: rounded(target), met },
    ]);
  if (table.length > 0) console.table(Object.fromEntries(table));
}
