import { listingEndpoints } from '#contracts/listings';
import { implement } from '#platform/http/route';
import { countCategories, countShelves } from './count-products';
import { searchProducts } from './search/search-products';

export const routes = implement(listingEndpoints, {
  'GET /api/products': (context, { query }) => searchProducts(context, query),
  'GET /api/categories': ({ db }) => countCategories(db),
  'GET /api/shelves': ({ db }) => countShelves(db),
});
