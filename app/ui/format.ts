// The locale is fixed, so that the server and the browser write the same text.
const locale = 'en-US';

export function formatNumber(value: number): string {
  return value.toLocaleString(locale);
}

/** 950, 1.2K, 3.4M. */
export function formatCount(count: number): string {
  if (count < 1000) return String(count);
  return count.toLocaleString(locale, { notation: 'compact', maximumFractionDigits: 1 });
}

/** "1 review", "1,204 reviews". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** The day in UTC. `DateTime` shows the reader's own. */
export function formatDate(iso: string): string {
  return new Date(iso).toLocaleDateString(locale, { dateStyle: 'medium', timeZone: 'UTC' });
}
