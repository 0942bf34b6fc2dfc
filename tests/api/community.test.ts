import { beforeAll, describe, expect, test } from 'vitest';
import { refusal, send } from '../support/http';
import { register, signUp, type TestMember } from '../support/members';
import { buy } from '../support/orders';
import { publishProduct, twoEditions } from '../support/products';
import { useShop } from '../support/shop';
import { openStudio } from '../support/studios';

const shop = useShop();
let studio: Awaited<ReturnType<typeof openStudio>>;
let ada: TestMember;
let ben: TestMember;

beforeAll(async () => {
  studio = await openStudio(shop);
  ada = await signUp(shop, { nickname: 'Ada' });
  ben = await signUp(shop, { nickname: 'Ben' });
});

const newProduct = async () => (await publishProduct(shop, studio, { priceCents: 0 })).id;
const cardOf = async (id: string) => (await shop.api('GET /api/products', { query: { ids: id } })).items[0];
const unlist = (id: string) =>
  studio.owner.api('PATCH /v1/products/{id}', { params: { id }, body: { product: { visible: false } } });

describe('comments', () => {
  const post = (member: TestMember, id: string, comment: string, parentId?: string) =>
    member.api('POST /api/products/{id}/comments', { params: { id }, body: { comment, parentId } });
  const threadsOf = (id: string, query = {}) =>
    shop.api('GET /api/products/{id}/comments', { params: { id }, query });
  const remove = (member: TestMember, { id }: { id: string }) =>
    member.api('DELETE /api/comments/{id}', { params: { id } });

  test("threads come newest first, each with its replies in order and the studio's marked", async () => {
    const id = await newProduct();
    const question = await post(ada, id, 'Does <b> work?');
    const answer = await post(studio.owner, id, 'It does.', question.id);
    await post(ben, id, 'Great pack');
    await post(ada, id, 'Thanks', answer.id);

    expect(await threadsOf(id, { limit: 1, offset: 1 })).toMatchObject({
      total: 2,
      items: [
        {
          comment: 'Does <b> work?',
          author: { nickname: 'Ada', slug: 'ada' },
          isFromStudio: false,
          replies: [{ isFromStudio: true }, { comment: 'Thanks', parentId: answer.id }],
        },
      ],
    });
    expect(JSON.stringify(await threadsOf(id))).not.toContain(ada.email);
    expect((await cardOf(id))?.comments).toBe(4);
  });

  test('a member likes a comment once, and can take it back', async () => {
    const params = { id: (await post(ada, await newProduct(), 'Hello')).id };
    await ben.api('PUT /api/comments/{id}/like', { params });
    expect((await ben.api('PUT /api/comments/{id}/like', { params })).likes).toEqual([
      { author: { slug: 'ben' } },
    ]);
    expect((await ben.api('DELETE /api/comments/{id}/like', { params })).likes).toEqual([]);
  });

  test('a deleted comment loses its text and author, and stays only while it has replies', async () => {
    const id = await newProduct();
    const head = await post(ada, id, 'Private detail');
    const reply = await post(ben, id, 'A reply', head.id);
    await remove(ada, head);
    expect((await threadsOf(id)).items).toMatchObject([
      { comment: '', author: null, replies: [{ id: reply.id }] },
    ]);
    await remove(ben, reply);
    expect(await threadsOf(id)).toEqual({ items: [], total: 0 });
    expect((await cardOf(id))?.comments).toBe(0);
  });

  test("an empty comment, another product's parent and an unlisted product are refused", async () => {
    const [id, otherId] = [await newProduct(), await newProduct()];
    const elsewhere = await post(ada, otherId, 'Hello');
    expect((await refusal(post(ada, id, '  '))).fieldErrors).toHaveProperty('comment');
    expect((await refusal(post(ada, id, 'Hello', elsewhere.id))).fieldErrors).toHaveProperty('parentId');
    await unlist(id);
    expect([(await refusal(post(ada, id, 'Hello'))).status, (await refusal(threadsOf(id))).status]).toEqual([
      404, 404,
    ]);
  });
});

describe('reviews', () => {
  const rate = (member: TestMember, id: string, rating: number) =>
    member.api('POST /api/products/{id}/reviews', { params: { id }, body: { rating } });
  const reviewsOf = (id: string) => shop.api('GET /api/products/{id}/reviews', { params: { id } });

  async function ownedProduct() {
    const id = await newProduct();
    for (const member of [ada, ben]) await buy(shop, member, [id]);
    return id;
  }

  test('an owner reviews once, even in a race, with 1 to 5 whole stars', async () => {
    const id = await ownedProduct();
    for (const rating of [0, 6, 4.5])
      expect((await refusal(rate(ada, id, rating))).fieldErrors).toHaveProperty('rating');
    const outcomes = await Promise.allSettled([rate(ada, id, 4), rate(ada, id, 4)]);
    expect(outcomes.filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { status: 409 } },
    ]);
  });

  test("the card's rating follows each review, edit and deletion", async () => {
    const id = await ownedProduct();
    await rate(ada, id, 5);
    const params = { id: (await rate(ben, id, 1)).id };
    expect(await cardOf(id)).toMatchObject({ rating: 3, reviewCount: 2 });
    await ben.api('PUT /api/reviews/{id}', { params, body: { rating: 4, comment: 'Fixed now' } });
    expect((await cardOf(id))?.rating).toBe(4.5);
    expect((await reviewsOf(id)).ratings.map(({ count }) => count)).toEqual([1, 1, 0, 0, 0]);
    await ben.api('DELETE /api/reviews/{id}', { params });
    expect(await cardOf(id)).toMatchObject({ rating: 5, reviewCount: 1 });
  });

  test('a review counts once for an owner of two editions', async () => {
    const { id, variantIds } = await publishProduct(shop, studio, twoEditions);
    for (const variantId of variantIds) await buy(shop, ada, [{ id, variantId }]);
    await rate(ada, id, 4);
    expect([(await reviewsOf(id)).total, (await cardOf(id))?.reviewCount]).toEqual([1, 1]);
  });

  test('a review stops counting when its entitlement is revoked', async () => {
    const id = await ownedProduct();
    await rate(ben, id, 1);
    await shop.context.db
      .updateTable('entitlements')
      .set({ revokedAt: new Date() })
      .where('productId', '=', id)
      .where('userId', '=', ben.id)
      .execute();
    await rate(ada, id, 5);
    expect(await reviewsOf(id)).toMatchObject({ total: 1, items: [{ rating: 5 }] });
    expect((await cardOf(id))?.rating).toBe(5);
  });

  test('the studio answers a review, and can reword or remove its answer', async () => {
    const id = await ownedProduct();
    const params = { id: (await rate(ada, id, 3)).id };
    for (const comment of ['Sorry', 'Fixed in 1.1'])
      await studio.owner.api('PUT /api/reviews/{id}/reply', { params, body: { comment } });
    expect((await reviewsOf(id)).items).toMatchObject([{ reply: { comment: 'Fixed in 1.1' } }]);
    expect((await studio.owner.api('DELETE /api/reviews/{id}/reply', { params })).reply).toBeNull();
  });

  test('a profile lists reviews only of products that the public can see', async () => {
    const [id, critic] = [await newProduct(), await signUp(shop)];
    await buy(shop, critic, [id]);
    await rate(critic, id, 2);
    const listed = () => shop.api('GET /api/users/{tag}/reviews', { params: { tag: critic.slug } });
    expect((await listed()).items).toMatchObject([{ product: { id } }]);
    await unlist(id);
    expect((await listed()).total).toBe(0);
  });
});

describe('profiles', () => {
  test('followers and following are counted apart', async () => {
    const params = { tag: 'ada' };
    for (let times = 0; times < 2; times += 1) await ben.api('PUT /api/users/{tag}/follow', { params });
    expect(await ben.api('PUT /api/studios/{id}/follow', { params: { id: studio.id } })).toEqual({
      isFollowing: true,
      followers: 1,
    });

    const profile: unknown = await (await send(shop, '/api/users/@Ben')).json();
    expect(profile).toMatchObject({ nickname: 'Ben', followers: 0, following: 2 });
    expect(profile).not.toHaveProperty('email');
    const following = await shop.api('GET /api/users/{tag}/following', { params: { tag: 'ben' } });
    expect(following.items).toMatchObject([
      { kind: 'studio', slug: studio.slug },
      { kind: 'member', slug: 'ada' },
    ]);
    expect((await shop.api('GET /api/users/{tag}/followers', { params })).items).toMatchObject([
      { slug: 'ben' },
    ]);
    expect(await ben.api('DELETE /api/users/{tag}/follow', { params })).toEqual({
      isFollowing: false,
      followers: 0,
    });
  });

  test('nobody follows themselves', async () => {
    expect((await refusal(ada.api('PUT /api/users/{tag}/follow', { params: { tag: 'ada' } }))).status).toBe(
      409,
    );
  });

  test('an unverified registration has no profile', async () => {
    await register(shop, { nickname: 'Ghost' });
    expect((await send(shop, '/api/users/ghost')).status).toBe(404);
  });
});

test("a browser's wishlist merges into the account's, without repeats or unknown products", async () => {
  const [first, second] = [await newProduct(), await newProduct()];
  await ada.api('PUT /api/wishlist/{productId}', { params: { productId: first } });
  const body = { productIds: [second, 'prd_gone', first, second] };
  expect(await ada.api('POST /api/wishlist/merge', { body })).toEqual({ productIds: [first, second] });
  expect(await ben.api('GET /api/wishlist')).toEqual({ productIds: [] });
  await unlist(first);
  expect(await ada.api('DELETE /api/wishlist/{productId}', { params: { productId: first } })).toEqual({
    productIds: [second],
  });
});
