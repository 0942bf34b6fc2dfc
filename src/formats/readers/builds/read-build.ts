import { gunzipIfNeeded } from '../gzip';
import type { ReadLimits } from '../limits';
import { parseNbt } from '../nbt/parse-nbt';
import { damaged, pastLimit } from '../unreadable';
import { findBuild } from './find-build';
import { volumeOf, type Size, type StoredBuild } from './stored-build';

const MOST_CELLS = 2 ** 27;

export interface Build {
  size: Size;
  palette: string[];
  /** Palette indexes, at `(y * length + z) * width + x`. */
  cells: Uint8Array | Uint16Array;
  /** Cells other than air. */
  blocks: number;
}

/** A schematic, litematic or structure of either edition. */
export function openBuild(bytes: Buffer, limits: ReadLimits): StoredBuild {
  const found = findBuild(parseNbt(gunzipIfNeeded(bytes, limits), limits).root);
  if (!found) throw damaged('It is not a schematic, a litematic or a structure.');
  return found.build;
}

export function readBuild(bytes: Buffer, limits: ReadLimits): Build {
  const build = openBuild(bytes, limits);
  const { size, palette } = build;
  const [width, , length] = size;
  const volume = volumeOf(size);
  if (volume > MOST_CELLS) throw pastLimit(`At ${size.join(' × ')}, it is too large to lay out.`);
  const cells = palette.length <= 256 ? new Uint8Array(volume) : new Uint16Array(volume);
  let blocks = 0;
  build.eachBlock((x, y, z, block) => {
    const cell = (y * length + z) * width + x;
    if (cells[cell] === 0) blocks += 1;
    cells[cell] = block;
  });
  return { size, palette, cells, blocks };
}
