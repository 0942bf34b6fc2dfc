import { parse, TomlError } from 'smol-toml';
import type { ReadLimits } from '../limits';
import { damaged, tooDeep } from '../unreadable';

export function parseToml(text: string, { depth }: ReadLimits): unknown {
  try {
    return parse(text, { maxDepth: depth, integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (error.message.includes('nested')) throw tooDeep(depth);
    const cause = error.message.replace(/^Invalid TOML document: |\n.*/gs, '');
    throw damaged(`Its TOML is not valid at line ${error.line}: ${cause}.`);
  }
}
