import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { publishProduct } from '../support/products';
import { useShop } from '../support/shop';
import { openStudio } from '../support/studios';

const shop = useShop();
const search = (q: string) => shop.api('GET /api/products', { query: { q, facets: true } });
const namesFor = async (q: string) => (await search(q)).items.map(({ name }) => name);

beforeAll(async () => {
  const studio = await openStudio(shop, { name: 'Emberworks' });
  for (const name of [
    'Phoenix',
    'Phoenix Wings Deluxe',
    'Château Élégant',
    'Iron Sword',
    'Winter Wolves',
    'Sunken City',
    'Skyblock Islands',
    'Dragon Egg Hunt',
    'WorldEdit Brushes',
    'Cattle Ranch',
    'Castle Gate',
    '龙之剑武器包',
    'ドラゴンの城',
    '마법의 검',
    'Ледяной Меч',
  ]) {
    await publishProduct(shop, studio, { name });
  }
  await publishProduct(shop, studio, { name: 'Fire Bird', tags: ['phoenix'] });
  await publishProduct(shop, await openStudio(shop, { name: 'Phoenix Labs' }), { name: 'Rank Icons' });
  await publishProduct(shop, studio, { name: 'Ash Nest', description: 'Where the phoenix sleeps.' });
  await publishProduct(shop, studio, {
    name: 'Lava Lord',
    category: 'models-entities',
    textContent: '<p>Rides a <em>phoenix</em>.</p><p>Drops trophies and weapons in its nest</p>',
    platforms: ['folia'],
    gameVersions: ['1.20.1'],
    dependencies: [{ anyOf: [{ name: 'MythicMobs' }] }],
  });
}, 120_000);

test('a name ranks first, then a tag, the studio and the description', async () => {
  expect(await namesFor('phoenix')).toEqual([
    'Phoenix',
    'Phoenix Wings Deluxe',
    'Fire Bird',
    'Rank Icons',
    'Ash Nest',
    'Lava Lord',
  ]);
});

test.each([
  ['case and accents', 'CHATEAU elegant', 'Château Élégant'],
  ['accents that the name lacks', 'írön', 'Iron Sword'],
  ['a plural', 'iron swords', 'Iron Sword'],
  ['an irregular plural', 'cities', 'Sunken City'],
  ['a singular', 'wolf', 'Winter Wolves'],
  ['a wrong letter', 'iron sward', 'Iron Sword'],
  ['a wrong first letter', 'wword', 'Iron Sword'],
  ['a missing letter', 'dragn', 'Dragon Egg Hunt'],
  ['an extra letter', 'suunken', 'Sunken City'],
  ['swapped letters', 'swrod', 'Iron Sword'],
  ['a typo in each word', 'irno swrod', 'Iron Sword'],
  ['a typo in a plural', 'swrods', 'Iron Sword'],
  ['a typo that makes another word', 'cattle gate', 'Castle Gate'],
  ['an unfinished word', 'dragon eg', 'Dragon Egg Hunt'],
  ['a typo in an unfinished word', 'skybolc', 'Skyblock Islands'],
  ['joined words', 'dragonegg', 'Dragon Egg Hunt'],
  ['a split word', 'sky block', 'Skyblock Islands'],
  ['a split name', 'world edit brush', 'WorldEdit Brushes'],
  ['another word order', 'hunt dragon', 'Dragon Egg Hunt'],
  ['filler words', 'the sword of iron by emberworks', 'Iron Sword'],
  ['the name of the game', 'minecraft castle', 'Castle Gate'],
  ['the name of the game at the end', 'castle for minecraft', 'Castle Gate'],
  ['a word of the long description', 'trophy', 'Lava Lord'],
  ['a category and a platform', 'folia model', 'Lava Lord'],
  ['a required plugin', 'mythic mobs', 'Lava Lord'],
  ['a game version', 'phoenix 1.20.1', 'Lava Lord'],
  ['part of a Chinese name', '武器', '龙之剑武器包'],
  ['part of a Japanese name', 'ドラゴン', 'ドラゴンの城'],
  ['a Korean word without its particle', '마법', '마법의 검'],
  ['Cyrillic in another case', 'ледяной МЕЧ', 'Ледяной Меч'],
  ['a Cyrillic typo', 'ледянйо мечи', 'Ледяной Меч'],
])('search forgives %s', async (_, typed, name) => {
  expect(await namesFor(typed)).toEqual([name]);
});

test('the long description ranks below the category, and is not searched for similar words', async () => {
  expect((await namesFor('weapons')).at(-1)).toBe('Lava Lord');
  expect(await namesFor('nezt')).toEqual(['Ash Nest']);
});

test('similar words are tried only when nothing matches as typed, and the reply says so', async () => {
  expect(await namesFor('castle')).toEqual(['Castle Gate']);
  expect(await search('castle')).not.toHaveProperty('isApproximate');
  expect(await search('castel')).toMatchObject({ total: 1, isApproximate: true });
  const filteredOut = await shop.api('GET /api/products', { query: { q: 'castle', category: 'guides' } });
  expect(filteredOut).toEqual({ items: [], total: 0 });
});

test('blank text lists everything, and text that matches nothing lists nothing', async () => {
  expect((await search('   ')).total).toBe(19);
  for (const q of ['zzqqxx', 'iron dragon', '%', '_', "'", '\\', ':* & | !', '🙂', 'x'.repeat(3000)]) {
    expect((await search(q)).total, q).toBe(0);
  }
});

test('any text is a valid query', async () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })).filter((q) => !q.includes('\0'));
  await fc.assert(
    fc.asyncProperty(text, async (q) => {
      const { items, total } = await search(q);
      expect(items).toHaveLength(total);
    }),
    { numRuns: 60 },
  );
});

test('a beginning finds every word that completes it, however many do', async () => {
  const studio = await openStudio(shop);
  const description = Array.from('abcdefghij', (letter) => `glow${letter}`).join(' ');
  await publishProduct(shop, studio, { name: 'Lamps', description });
  await publishProduct(shop, studio, { name: 'Glowzone' });
  expect(await namesFor('glow')).toEqual(['Glowzone', 'Lamps']);
});

test('only a large shop estimates, only above 10,000 results, and the reply says so', async () => {
  const { id } = await publishProduct(shop, await openStudio(shop), {
    name: 'Common Stone',
    tags: ['stone'],
  });
  // Copies that are all in the sample, as a sixteenth of a large shop's listings would be.
  await sql`
    with copies as (
      select 'copy' || number as id from generate_series(1, 20000) number
      where md5('copy' || number) like '0%' limit 850
    ), listed as (
      insert into listings select copy.*
      from listings, copies, json_populate_record(listings, json_build_object('product_id', copies.id)) copy
      where listings.product_id = ${id}
    ), carded as (
      insert into listing_cards select copies.id, card from listing_cards, copies where product_id = ${id}
    )
    insert into listing_texts select facet_codes, name_key, copies.id, padded_words(searchable(words))
    from listing_texts, copies where product_id = ${id}`.execute(shop.context.db);
  const exact = await search('common');
  expect([exact.total, exact.isEstimate]).toEqual([851, undefined]);

  await sql`insert into listing_tallies values ('category', 'guides', 200000)`.execute(shop.context.db);
  for (const query of [
    { q: 'common' },
    { q: 'stone', sort: 'newest' },
    { q: 'common sto', price: '10-to-20' },
  ]) {
    const { total, isEstimate, items, facets } = await shop.api('GET /api/products', {
      query: { ...query, facets: true, limit: 5 },
    });
    expect([isEstimate, items.length, facets?.tags]).toEqual([true, 5, [{ value: 'stone', count: total }]]);
    expect([850 * 16, 851 * 16]).toContain(total);
  }
  const rare = await search('phoenix');
  expect([rare.total, rare.isEstimate]).toEqual([6, undefined]);
});

test('with a game version among the words, each version gives the results that its count promises', async () => {
  const q = 'phoenix 1.20.1';
  const { facets } = await shop.api('GET /api/products', { query: { q, facets: true } });
  expect(facets.gameVersion).not.toEqual([]);
  for (const { value: gameVersion, count } of facets.gameVersion)
    expect((await shop.api('GET /api/products', { query: { q, gameVersion } })).total).toBe(count);
});
