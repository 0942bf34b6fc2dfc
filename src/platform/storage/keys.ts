export function isKey(key: string): boolean {
  return /^[\w-][\w.-]*(\/[\w-][\w.-]*)+$/.test(key);
}

export function checkedKey(key: string): string {
  if (!isKey(key)) throw new Error(`Not a storage key: ${key}`);
  return key;
}
