export const periods = [
  { value: '7', label: '7 days' },
  { value: '30', label: '30 days' },
  { value: '365', label: 'Year' },
  { value: 'all', label: 'All time' },
] as const;
export type Period = (typeof periods)[number]['value'];

export function readPeriod(request: Request): Period {
  const asked = new URL(request.url).searchParams.get('period');
  return periods.find(({ value }) => value === asked)?.value ?? '30';
}
