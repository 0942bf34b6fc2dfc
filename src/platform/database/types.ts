import { sql, type ColumnType, type Expression, type Kysely, type RawBuilder } from 'kysely';

/** Each module's tables.ts adds its own tables here. Names are camelCase in code, snake_case in SQL. */
export interface Tables {}

/** The pool, or an open transaction. */
export type Database = Kysely<Tables>;

/** A value, or SQL that stands for one. */
export type Given<Value> = Value | Expression<Value>;

/** A select that can be run, or be made part of another. */
export type Query<Row> = Expression<Row> & { execute(): Promise<Row[]> };

/** A jsonb column: read as a value, written through `toJson`. */
export type Json<Value> = ColumnType<Value, RawBuilder<Value>, RawBuilder<Value>>;

/** Drivers would send a bare array as a PostgreSQL array, so JSON is always sent as text. */
export function toJson<Value>(value: Value): RawBuilder<Value> {
  return sql<Value>`${JSON.stringify(value)}::text::jsonb`;
}

export function violatesUnique(error: unknown, constraint: string): boolean {
  const { code, constraint: violated } = (error ?? {}) as { code?: string; constraint?: string };
  return code === '23505' && violated === constraint;
}
