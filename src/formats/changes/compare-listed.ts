import type { Source } from '../readers/source';
import { compareContents, type ContentChanges } from './compare-contents';

/** The source is JSON: a pair of inspections' files and configs, the earlier first. */
export async function compareListed(source: Source): Promise<ContentChanges> {
  const json = (await source.read(0, source.size)).toString();
  return compareContents(...(JSON.parse(json) as Parameters<typeof compareContents>));
}
