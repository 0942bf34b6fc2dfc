import { signUp, signUpStaff } from './members';
import { buy } from './orders';
import { publishProduct } from './products';
import type { TestShop } from './shop';
import { addTeammate, openStudio } from './studios';

export type World = Awaited<ReturnType<typeof buildWorld>>;

/** One studio with a member in each role, its paid product, and every kind of person around it. */
export async function buildWorld(shop: TestShop) {
  const studio = await openStudio(shop);
  const otherStudio = await openStudio(shop);
  const product = await publishProduct(shop, studio, { priceCents: 1000 });
  const people = {
    stranger: await signUp(shop),
    buyer: await signUp(shop),
    outsider: otherStudio.owner,
    owner: studio.owner,
    manager: await addTeammate(shop, studio, 'manager'),
    creator: await addTeammate(shop, studio, 'creator'),
    support: await addTeammate(shop, studio, 'support'),
    analyst: await addTeammate(shop, studio, 'analyst'),
    moderator: await signUpStaff(shop, 'moderator'),
    admin: await signUpStaff(shop, 'admin'),
  };
  const { orderId } = await buy(shop, people.buyer, [product.id]);
  return { shop, people, studio, otherStudio, product, orderId };
}

/** For what several cases share and none uses up. */
export function oncePerWorld<Made>(make: (world: World) => Promise<Made>) {
  const made = new WeakMap<World, Promise<Made>>();
  return (world: World) => {
    const result = made.get(world) ?? make(world);
    made.set(world, result);
    return result;
  };
}
