import { sql, type RawBuilder } from 'kysely';
import type { Holding } from './inventory';

export interface Person {
  id: string;
  email: string;
}

export function rowsAbout({ id, email }: Person, { column, by, through }: Holding): RawBuilder<boolean> {
  if (!through) return sql`${sql.ref(column)} = ${by === 'email' ? email : id}`;
  return sql`${sql.ref(column)} in (select id from ${sql.table(through.table)} where ${sql.ref(through.column)} = ${id})`;
}
