import { readdir, readFile } from 'node:fs/promises';
import { Migrator, sql, type Migration } from 'kysely';
import { OperatorError } from '../errors';
import { packagePath } from '../package-root';
import type { Database } from './types';

/** Applies the missing migrations in one transaction, under a lock that other starting servers wait for. */
export async function migrate(db: Database): Promise<void> {
  const migrator = new Migrator({
    db: db.withoutPlugins(),
    provider: { getMigrations },
    allowUnorderedMigrations: true,
  });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new OperatorError(`This database was made by a newer or different Blockyard: ${error.message}`);
  }
  if (error) throw error;
}

async function getMigrations(): Promise<Record<string, Migration>> {
  const files = (await readdir(packagePath('migrations'))).filter((file) => file.endsWith('.sql'));
  return Object.fromEntries(files.map((file) => [file.replace(/\.sql$/, ''), migrationIn(file)]));
}

function migrationIn(file: string): Migration {
  return {
    async up(db) {
      await sql.raw(await readFile(packagePath('migrations', file), 'utf8')).execute(db);
    },
  };
}
