import { hasCode, OperatorError } from '#platform/errors';

/** For `catch`, on reading a file that the user named. */
export function explainUnreadable(path: string): (error: unknown) => never {
  return (error) => {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) throw new OperatorError(`${path}: There is no such file.`);
    if (hasCode(error, 'EISDIR')) throw new OperatorError(`${path}: This is a folder, not a file.`);
    if (hasCode(error, 'EACCES', 'EPERM')) throw new OperatorError(`${path}: You may not read this file.`);
    throw error;
  };
}
