import { access, constants, mkdir } from 'node:fs/promises';
import { OperatorError } from './errors';

export async function requireDataDirectory(directory: string): Promise<void> {
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await access(directory, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`DATA_DIR ${directory} is not a folder that this user can write to (${code}).`);
  }
}
