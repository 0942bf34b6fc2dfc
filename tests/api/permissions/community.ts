import { signUp } from '../../support/members';
import {
  everyone,
  members,
  staff,
  type PermissionCase,
  type PermissionCases,
} from '../../support/permission-cases';
import type { World } from '../../support/permission-world';

const onProduct = ({ product }: World) => ({ params: { id: product.id } });
const onStudio = ({ studio }: World) => ({ params: { id: studio.id } });
const onWish = ({ product }: World) => ({ params: { productId: product.id } });
const onProfile = ({ people }: World) => ({ params: { tag: people.buyer.slug } });
const onNewProfile = async ({ shop }: World) => ({ params: { tag: (await signUp(shop)).slug } });

async function onBuyersComment(world: World) {
  const { id } = await world.people.buyer.api('POST /api/products/{id}/comments', {
    ...onProduct(world),
    body: { comment: 'Hello' },
  });
  return { params: { id } };
}

async function removeBuyersReview(world: World) {
  const { api } = world.people.buyer;
  const { review } = await api('GET /api/products/{id}/reviews/mine', onProduct(world));
  if (review) await api('DELETE /api/reviews/{id}', { params: { id: review.id } });
}

async function onBuyersReview(world: World) {
  await removeBuyersReview(world);
  const body = { rating: 4, comment: 'Good' };
  const { id } = await world.people.buyer.api('POST /api/products/{id}/reviews', {
    ...onProduct(world),
    body,
  });
  return { params: { id } };
}

const spokespeople: PermissionCase['allowed'] = ['owner', 'manager', 'support'];
const withBody =
  (target: (world: World) => object | Promise<object>, body: object) => async (world: World) => ({
    ...(await target(world)),
    body,
  });

export const cases: PermissionCases = {
  'GET /api/products/{id}/comments': { allowed: everyone, request: onProduct },
  'POST /api/products/{id}/comments': {
    allowed: members,
    request: withBody(onProduct, { comment: 'Hello' }),
  },
  'DELETE /api/comments/{id}': { allowed: ['buyer', ...staff], request: onBuyersComment },
  'PUT /api/comments/{id}/like': { allowed: members, request: onBuyersComment },
  'DELETE /api/comments/{id}/like': { allowed: members, request: onBuyersComment },
  'GET /api/products/{id}/reviews': { allowed: everyone, request: onProduct },
  'GET /api/products/{id}/reviews/mine': { allowed: members, request: onProduct },
  'POST /api/products/{id}/reviews': {
    allowed: ['buyer'],
    async request(world) {
      await removeBuyersReview(world);
      return { ...onProduct(world), body: { rating: 5 } };
    },
  },
  'PUT /api/reviews/{id}': { allowed: ['buyer'], request: withBody(onBuyersReview, { rating: 5 }) },
  'DELETE /api/reviews/{id}': { allowed: ['buyer'], request: onBuyersReview },
  'PUT /api/reviews/{id}/reply': {
    allowed: spokespeople,
    request: withBody(onBuyersReview, { comment: 'Thanks' }),
  },
  'DELETE /api/reviews/{id}/reply': { allowed: spokespeople, request: onBuyersReview },
  'GET /api/users/{tag}': { allowed: everyone, request: onProfile },
  'GET /api/users/{tag}/followers': { allowed: everyone, request: onProfile },
  'GET /api/users/{tag}/following': { allowed: everyone, request: onProfile },
  'GET /api/users/{tag}/reviews': { allowed: everyone, request: onProfile },
  'GET /api/users/{tag}/follow': { allowed: members, request: onProfile },
  'PUT /api/users/{tag}/follow': { allowed: members, request: onNewProfile },
  'DELETE /api/users/{tag}/follow': { allowed: members, request: onNewProfile },
  'GET /api/studios/{id}/follow': { allowed: members, request: onStudio },
  'PUT /api/studios/{id}/follow': { allowed: members, request: onStudio },
  'DELETE /api/studios/{id}/follow': { allowed: members, request: onStudio },
  'GET /api/wishlist': { allowed: members },
  'PUT /api/wishlist/{productId}': { allowed: members, request: onWish },
  'DELETE /api/wishlist/{productId}': { allowed: members, request: onWish },
  'POST /api/wishlist/merge': {
    allowed: members,
    request: ({ product }) => ({ body: { productIds: [product.id] } }),
  },
};
