import { readdir, readFile } from 'node:fs/promises';
import { Migrator, sql, type Migration } from 'kysely';
import { OperatorError } from '../errors';
import { packagePath } from '../package-root';
import type { Database } from './types';

/**
 * Applies the missing migrations in one transaction, under a lock that other starting servers wait for. A restore
 * names those at which its backup was made.
 */
export async function migrate(db: Database, only?: string[]): Promise<void> {
  const migrations = Object.fromEntries(
    (only ?? (await listMigrations())).map((name) => [name, migrationIn(`${name}.sql`)]),
  );
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations: () => Promise.resolve(migrations) },
    allowUnorderedMigrations: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new OperatorError(`This database was made by a newer or different Blockyard: ${error.message}`);
  }
  if (error) throw error;
}

export async function listMigrations(): Promise<string[]> {
  const files = (await readdir(packagePath('migrations'))).filter((file) => file.endsWith('.sql'));
  return files.map((file) => file.replace(/\.sql$/, ''));
}

function migrationIn(file: string): Migration {
  return {
    async up(db) {
      await sql.raw(await readFile(packagePath('migrations', file), 'utf8')).execute(db);
    },
  };
}
