import { sql } from 'kysely';
import { recordViews } from '#modules/analytics';
import type { Context } from '#platform/context';
import { pick, seededChance } from './chance';
import type { ListedProduct } from './list-product';
import { popularity, TRADING_DAYS } from './plan-orders';
import { daysAgo } from './timeline';

const referrers = [
  'internal',
  'internal',
  'internal',
  '',
  '',
  'discord.com',
  'discord.com',
  'google.com',
  'youtube.com',
  'reddit.com',
];

export async function drawVisitors(context: Context, products: ListedProduct[]): Promise<void> {
  const dayOf = (age: number): string => daysAgo(context, age).clock.now().toISOString().slice(0, 10);
  const earlier = await sql`select from view_days where day < ${dayOf(TRADING_DAYS / 2)} limit 1`.execute(
    context.db,
  );
  if (earlier.rows.length > 0) return;

  const chance = seededChance(5);
  const counts = Array.from({ length: TRADING_DAYS + 1 }, (_, age) => {
    const day = dayOf(age);
    const isWeekend = new Date(day).getUTCDay() % 6 === 0;
    const bustle = (isWeekend ? 1.5 : 1) * (1.4 - (age / TRADING_DAYS) * 0.6);
    return products
      .filter((product) => product.age > age)
      .map((product) => ({
        productId: product.id,
        day,
        referrer: pick(chance, referrers) ?? '',
        views: Math.round(popularity(product) * bustle * chance() * 3),
      }));
  });
  await recordViews(
    context,
    counts.flat().filter(({ views }) => views > 0),
  );
}
