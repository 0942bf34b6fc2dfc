import { beforeAll, describe, expect, test } from 'vitest';
import { mailTo, refusal } from '../support/http';
import { signUp, withApiToken } from '../support/members';
import { buy } from '../support/orders';
import { changeProduct, draftProduct, publishProduct, twoEditions } from '../support/products';
import { uploadRelease } from '../support/releases';
import { addServer } from '../support/servers';
import { useShop } from '../support/shop';
import { openStudio, type TestStudio } from '../support/studios';

const shop = useShop({ settings: { RATE_LIMITS: 'off' } });
let studio: TestStudio;
beforeAll(async () => void (studio = await openStudio(shop)));

const publish = (details = {}) => publishProduct(shop, studio, { priceCents: 0, ...details });
const release = ({ id }: { id: string }, details: object) => uploadRelease(shop, studio.owner, id, details);
const needs = (...anyOf: object[]) => ({ anyOf });

async function mailAbout({ email }: { email: string }, words: string) {
  await shop.runJobs();
  return (await mailTo(shop, email)).filter(({ subject }) => subject.includes(words));
}

describe('describing a server', () => {
  test('the newest is the chosen one, until another is chosen or it is removed', async () => {
    const member = await signUp(shop);
    const chosen = async () => (await member.api('GET /api/servers')).items.filter((each) => each.isChosen);
    const first = await addServer(member, { platform: ' Paper ', gameVersion: '1.21.0' });
    await addServer(member, { name: 'Lobby' });
    expect(await chosen()).toMatchObject([{ name: 'Lobby' }]);
    await first.change({ isChosen: true });
    expect(await chosen()).toMatchObject([{ name: 'Survival', platform: 'paper', gameVersion: '1.21' }]);
    await member.api('DELETE /api/servers/{id}', { params: first.params });
    expect(await chosen()).toMatchObject([{ name: 'Lobby' }]);
  });

  test('bad details are refused by field, and leave nothing behind', async () => {
    const member = await signUp(shop);
    const draft = await draftProduct(shop, studio);
    for (const details of [
      { name: ' ' },
      { name: 'two\nlines' },
      { platform: 'toaster' },
      { gameVersion: '9.9.9' },
      { productIds: ['prd_none'] },
      { productIds: [draft.id] },
    ]) {
      const { fieldErrors } = await refusal(addServer(member, details));
      expect(Object.keys(fieldErrors)).toEqual(Object.keys(details));
    }
    expect((await member.api('GET /api/servers')).total).toBe(0);
  });

  test('an installed release is judged as itself, and its update is named', async () => {
    const product = await publish({ name: 'Shops', gameVersions: ['1.20.1'] });
    await release(product, { version: '2.0.0' });
    const server = await addServer(await signUp(shop), { productIds: [product.id, product.id] });
    await server.install({ name: 'Model Engine', version: '3.0' });
    await server.install({ name: 'modelengine', version: '4.0' });
    await server.install({ productId: product.id, version: '1.0' });
    expect(await server.read()).toMatchObject({
      installs: [
        { name: 'modelengine', version: '4.0', fit: null },
        { name: 'Shops', verdict: 'incompatible', hasUpdate: true, fit: { version: '2.0.0' } },
      ],
      problems: [{ kind: 'incompatible', message: 'Shops 1.0.0 is not made for Paper 1.21.4. Use 2.0.0.' }],
    });
  });
});

test('a product works only where one release says so, and search finds exactly those', async () => {
  const tags = ['judged'];
  const split = await publish({ tags, platforms: ['fabric'] });
  await release(split, { version: '1.1.0', gameVersions: ['1.20.1'] });
  const products = [
    await publish({ tags, platforms: ['spigot'], gameVersions: ['1.20+'] }),
    await publish({ tags, platforms: ['paper', 'folia'] }),
    await publish({ tags, platforms: [] }),
    await publish({ tags, gameVersions: [] }),
    await publish({ tags, platforms: ['vanilla'] }),
    split,
  ];
  const member = await signUp(shop);
  const ids = products.map(({ id }) => id);
  for (const [platform, expected] of Object.entries({
    paper: 'works works unknown unknown works incompatible',
    purpur: 'works works unknown unknown works incompatible',
    spigot: 'works incompatible unknown incompatible works incompatible',
    folia: 'incompatible works unknown incompatible unknown incompatible',
  })) {
    const { params } = await addServer(member, { platform });
    const { items } = await member.api('GET /api/servers/{id}/fits', {
      params,
      query: { productIds: ids.join() },
    });
    expect(items.map(({ verdict }) => verdict).join(' ')).toBe(expected);
    const found = await shop.api('GET /api/products', { query: { tags, platform, gameVersion: '1.21.4' } });
    const working = items.filter(({ verdict }) => verdict === 'works').map(({ productId }) => productId);
    expect(found.items.map(({ id }) => id).toSorted()).toEqual(working.toSorted());
  }
});

describe('the cart check', () => {
  test('warns of what cannot run, also inside a bundle, and not of what is unknown', async () => {
    const mod = await publish({ name: 'Waystones', platforms: ['fabric'], priceCents: 500 });
    const silent = await publish({ platforms: [], gameVersions: [], priceCents: 500 });
    const parts = [mod, silent].map(({ id }) => ({ productId: id }));
    const bundle = await draftProduct(shop, studio, { kind: 'bundle', parts, priceCents: 800 });
    await changeProduct(shop, studio, bundle.id, { visible: true });
    const server = await addServer(await signUp(shop));
    const message = 'Waystones has no release for Paper 1.21.4. It is made for Fabric.';
    expect(await server.check(mod, silent, { id: 'prd_gone' })).toMatchObject([
      { kind: 'incompatible', productIds: [mod.id], message },
    ]);
    expect(await server.check(bundle)).toMatchObject([{ productIds: [mod.id, bundle.id], message }]);
  });

  test('offers the release of a dependency that suits the server', async () => {
    const lib = await publish({ name: 'Lib', version: '2.0' });
    await release(lib, { version: '3.0', gameVersions: ['1.21.5'] });
    const gameVersions = ['1.20+'];
    const a = await publish({ name: 'A', gameVersions, dependencies: [needs({ productId: lib.id })] });
    const member = await signUp(shop);
    const server = await addServer(member);
    expect(await server.check(a)).toMatchObject([
      {
        kind: 'missing-dependency',
        productIds: [a.id, lib.id],
        message: 'A needs Lib. For Paper 1.21.4, use Lib 2.0.',
        remedies: [{ productId: lib.id, version: '2.0', isOwned: false }],
      },
    ]);
    expect(await server.check(a, lib)).toEqual([]);
    expect(await (await addServer(member, { gameVersion: '1.20.1' })).check(a)).toMatchObject([
      { remedies: [] },
    ]);
    const asVisitor = await shop.api('POST /api/cart/check', { body: { items: [{ id: a.id }] } });
    expect(asVisitor.problems).toMatchObject([{ remedies: [{ version: '3.0' }] }]);

    await buy(shop, member, [lib.id]);
    expect(await server.check(a)).toEqual([]);
    await server.install({ productId: a.id });
    expect((await server.read()).problems).toMatchObject([{ remedies: [{ version: '2.0', isOwned: true }] }]);
  });

  test('takes any one of a group, at its minimum version or later', async () => {
    const url = 'https://nexo.example.com/';
    const dependencies = [needs({ name: 'ItemsAdder', minVersion: '4.0.9' }, { name: 'Nexo', url })];
    const pack = await publish({ name: 'Blades', dependencies });
    const server = await addServer(await signUp(shop));
    const needed = 'Blades needs one of ItemsAdder 4.0.9+ or Nexo.';
    expect(await server.check(pack)).toMatchObject([
      { message: `${needed} None of them is listed on Survival.`, links: [{ name: 'Nexo', url }] },
    ]);
    await server.install({ name: 'items adder', version: '3.6' });
    expect(await server.check(pack)).toMatchObject([
      { message: `${needed} Survival has items adder 3.6, which is too old.` },
    ]);
    for (const version of ['4.0.10', 'R4.0.9-b12']) {
      await server.install({ name: 'ItemsAdder', version });
      expect(await server.check(pack)).toEqual([]);
    }
  });
});

describe('the upgrade planner', () => {
  test('says what is ready, what blocks, and the newest version that suits both', async () => {
    const a = await publish({ gameVersions: ['1.21.1', '1.21.4', '1.21.5'] });
    const b = await publish({ name: 'B', gameVersions: ['1.21.1', '1.21.4'] });
    const server = await addServer(await signUp(shop), { gameVersion: '1.21.1', productIds: [a.id, b.id] });
    await server.install({ name: 'Vault' });
    expect(await server.plan('1.21.5')).toMatchObject({
      ready: [{ productId: a.id, version: '1.0.0' }],
      blocked: [
        { productId: b.id, reason: 'B has no release for Paper 1.21.5. It supports 1.21.1, 1.21.4.' },
      ],
      unchecked: ['Vault'],
      newestSuitingAll: '1.21.4',
    });
    expect((await refusal(server.plan('soon'))).fieldErrors).toHaveProperty('gameVersion');
  });

  test('follows dependencies to their end, also round a circle', async () => {
    const gameVersions = ['1.21+'];
    const base = await publish({ name: 'Base' });
    const core = await publish({ name: 'Core', gameVersions, dependencies: [needs({ productId: base.id })] });
    const top = await publish({ name: 'Top', gameVersions, dependencies: [needs({ productId: core.id })] });
    const member = await signUp(shop);
    const server = await addServer(member, { productIds: [top.id] });
    await server.change({ awaitedVersion: '1.21.5' });
    expect(await server.plan('1.21.5')).toMatchObject({
      blocked: [
        { reason: 'Top needs Core, which needs Base, and there is no such release for Paper 1.21.5.' },
      ],
      newestSuitingAll: '1.21.4',
    });
    expect(await mailAbout(member, 'is ready')).toEqual([]);
    await release(base, { version: '2.0', gameVersions, dependencies: [needs({ productId: top.id })] });
    expect(await mailAbout(member, 'is ready')).toHaveLength(1);
  });

  test('sends word once, when the last blocker clears by a release or by an edit', async () => {
    const lib = await publish({ name: 'Core' });
    const a = await publish({ gameVersions: ['1.21+'], dependencies: [needs({ productId: lib.id })] });
    const b = await publish();
    const member = await signUp(shop);
    const both = await addServer(member, { productIds: [a.id, b.id] });
    const onlyB = await addServer(member, { name: 'Lobby', productIds: [b.id] });
    for (const server of [both, onlyB]) await server.change({ awaitedVersion: '1.21.5' });
    expect(await mailAbout(member, 'is ready')).toEqual([]);

    await release(b, { version: '1.1.0', gameVersions: ['1.21.5'] });
    expect(await mailAbout(member, 'is ready')).toMatchObject([{ subject: 'Lobby is ready for 1.21.5' }]);
    expect((await both.plan('1.21.5')).blocked).toMatchObject([
      { reason: expect.stringContaining('needs Core') },
    ]);

    const params = { id: lib.id };
    const releaseIds = (await shop.api('GET /api/products/{id}/releases', { params })).items.map(
      ({ id }) => id,
    );
    const body = { releaseIds, mode: 'add', gameVersions: ['1.21.5'] };
    await studio.owner.api('PATCH /api/products/{id}/releases', { params, body });
    expect(await mailAbout(member, 'Survival is ready')).toHaveLength(1);
    await release(b, { version: '1.2.0', gameVersions: ['1.21.5'] });
    expect(await mailAbout(member, 'is ready')).toHaveLength(2);
  });
});

test('release notices come only for releases that a server can run, or to those without one', async () => {
  const product = await publish({ name: 'Followed' });
  await shop.runJobs();
  const [follower, owner] = [await signUp(shop), await signUp(shop)];
  await addServer(follower, { productIds: [product.id] });
  await buy(shop, owner, [product.id]);
  for (const fields of [
    { version: '1.1.0', platforms: ['fabric'] },
    { version: '1.2.0', gameVersions: ['1.20.1'] },
    { version: '1.3.0' },
  ]) {
    await release(product, fields);
    // Notices that wait together would leave as one mail.
    await shop.runJobs();
  }
  expect(await mailAbout(follower, 'Followed 1.')).toMatchObject([
    { subject: expect.stringContaining('1.3.0') },
  ]);
  expect(await mailAbout(owner, 'Followed 1.')).toHaveLength(3);
});

test("an API token lists the owned edition's files of the release that suits a server", async () => {
  const product = await publish({ name: 'Arena', ...twoEditions });
  const files = [{ name: 'arena.zip' }, { name: 'network.zip', variantIds: [product.variantIds[1]] }];
  await release(product, { version: '1.1.0', files });
  await release(product, { version: '1.2.0-beta' });
  await release(product, { version: '2.0.0', gameVersions: ['1.21.5'] });
  const mod = await publish({ name: 'Mod', platforms: ['fabric'] });
  const member = await signUp(shop);
  await buy(shop, member, [product.id, mod.id]);
  const { params } = await addServer(member, { productIds: [product.id, (await publish()).id] });
  const { api } = await withApiToken(shop, member, ['purchases:read']);
  expect((await api('GET /api/servers/{id}/downloads', { params })).items).toMatchObject([
    { name: 'Arena', isInstalled: true, release: { version: '1.1.0', files: [{ name: 'arena.zip' }] } },
    { name: 'Mod', isInstalled: false, verdict: 'incompatible', release: null },
  ]);
});

test('a studio sees what its buyers run, once they are too many to tell apart', async () => {
  const seller = await openStudio(shop);
  const product = await publishProduct(shop, seller, { priceCents: 0 });
  const figures = () =>
    seller.owner.api('GET /api/studios/{id}/buyer-servers', { params: { id: seller.id } });
  await addServer(await signUp(shop), { platform: 'forge' });
  for (const second of [{}, { platform: 'folia' }, { gameVersion: '1.21.10' }]) {
    expect(await figures()).toEqual({ buyers: 0, platforms: [], gameVersions: [] });
    const buyer = await signUp(shop);
    await buy(shop, buyer, [product.id]);
    await addServer(buyer);
    await addServer(buyer, second);
  }
  expect(await figures()).toEqual({
    buyers: 3,
    platforms: [
      { value: 'paper', buyers: 3 },
      { value: 'folia', buyers: 1 },
    ],
    gameVersions: [
      { value: '1.21.10', buyers: 1 },
      { value: '1.21.4', buyers: 3 },
    ],
  });
});
