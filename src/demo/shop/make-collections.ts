import { addToCollection, createCollection } from '#modules/catalog';
import type { Context } from '#platform/context';
import type { Shelves } from './stock-shelves';

export async function makeCollections(context: Context, { studios, products }: Shelves): Promise<void> {
  for (const { id: studioId, owner, design } of studios) {
    if (!design.collection) continue;
    const { name, description, tag } = design.collection;
    const existing = await context.db
      .selectFrom('collections')
      .select('id')
      .where('studioId', '=', studioId)
      .executeTakeFirst();
    const { id } = existing ?? (await createCollection(context, owner, { studioId, name, description }));
    const members = products.filter(
      (each) => each.studio.id === studioId && each.design.tags.split(' ').includes(tag),
    );
    await addToCollection(
      context,
      owner,
      id,
      members.map((product) => product.id),
    );
  }
}
