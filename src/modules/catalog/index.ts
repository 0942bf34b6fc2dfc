import type { Module } from '#platform/module';
import { stockAudit } from './editions/stock';
import { productRoutes } from './routes';

export { requireProduct } from './access';
export { findOffers, type Offer } from './editions/find-offers';
export { commitStock, releaseStock, reserveStock } from './editions/stock';
export { addProductMedia } from './gallery/add-media';
export { createProduct } from './products/create-product';
export { setFeatured } from './products/set-featured';
export { updateProduct } from './products/update-product';

export const catalogModule: Module = { name: 'catalog', routes: productRoutes, auditChecks: [stockAudit] };
