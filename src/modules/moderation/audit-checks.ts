import type { AuditCheck } from '#platform/module';
import { inForce } from './takedowns/transitions';

export const takedownAudit: AuditCheck = {
  name: 'A product is taken down exactly while a takedown of it is in force',
  findFaults: ({ db }) =>
    db
      .selectFrom('products')
      .select(['id', 'takedownReason'])
      .where((product) =>
        product(
          product.parens('takedownReason', 'is not', null),
          '<>',
          product.parens(
            'id',
            'in',
            db.selectFrom('takedowns').select('productId').where('status', 'in', inForce),
          ),
        ),
      )
      .execute(),
};
