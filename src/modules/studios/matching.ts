import { sql, type Expression, type SqlBool } from 'kysely';

/** Studios whose name, slug or specialty holds the text, in which no character is a wildcard. */
export function matching(text = ''): Expression<SqlBool> {
  return sql<SqlBool>`strpos(lower(concat_ws(' ', studios.name, studios.slug, studios.title)), lower(${text})) > 0`;
}
