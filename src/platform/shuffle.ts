import { createHash } from 'node:crypto';
import { MINUTE } from './clock';

/** The same on every server within one minute, so a page and the data that follows it agree. */
export function shuffled<Item extends { id: string }>(items: Item[], now: Date): Item[] {
  const minute = Math.floor(now.getTime() / MINUTE);
  return items
    .map((item) => ({
      item,
      place: createHash('sha1').update(`${minute}${item.id}`).digest().readUInt32BE(),
    }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }) => item);
}
