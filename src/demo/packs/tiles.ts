import { VoxelGrid } from '#formats/voxels/grid';
import { hashNoise } from '#formats/voxels/noise';
import { darker, lighter, type Color } from '#formats/voxels/paint';

export const TILE_SIZE = 16;

/** A block texture, with row 0 at the top. */
export type Tile = (column: number, row: number) => Color;

export function speckled(base: Color): Tile {
  return (column, row) => {
    const noise = hashNoise(column >> 1, row >> 1, 3);
    return noise > 0.78 ? lighter(base, 0.14) : noise < 0.25 ? darker(base, 0.12) : base;
  };
}

export function bricks(base: Color, mortar: Color, height = 4): Tile {
  return (column, row) => {
    const course = Math.floor(row / height);
    const shifted = (column + course * height) % TILE_SIZE;
    if (row % height === height - 1 || shifted % (height * 2) === 0) return mortar;
    return row % height === 0 ? lighter(base, 0.2) : darker(base, hashNoise(shifted >> 3, course, 1) * 0.2);
  };
}

export function planks(base: Color): Tile {
  return (column, row) => {
    if (row % 4 === 3 || column === ((row >> 2) * 7 + 3) % TILE_SIZE) return darker(base, 0.32);
    return hashNoise(column >> 2, row, 5) > 0.6 ? lighter(base, 0.12) : base;
  };
}

export function ore(rock: Color, gem: Color): Tile {
  const veins = [
    [4, 4, 2],
    [11, 6, 1],
    [6, 11, 1],
    [12, 12, 2],
    [10, 2, 0],
    [2, 13, 0],
  ] as const;
  return (column, row) => {
    const gap = Math.min(...veins.map(([x, y, size]) => Math.abs(column - x) + Math.abs(row - y) - size));
    return gap <= 0 ? gem : gap === 1 ? darker(rock, 0.3) : speckled(rock)(column, row);
  };
}

export function panel(base: Color, inlay: Color): Tile {
  return (column, row) => {
    const [across, down] = [Math.abs(column - 7.5), Math.abs(row - 7.5)];
    if (Math.max(across, down) > 7) return darker(base, 0.25);
    if (across + down < 3 || across + down === 6) return inlay;
    return Math.max(across, down) > 6 ? lighter(base, 0.25) : base;
  };
}

export function stripes(base: Color, stripe: Color): Tile {
  return (column, row) => ((column + row) % 8 < 4 ? base : stripe);
}

/** Wraps a tile around a block, one cell to a pixel. */
export function tiledCube(tile: Tile): VoxelGrid {
  const last = TILE_SIZE - 1;
  const cube = new VoxelGrid(TILE_SIZE, TILE_SIZE, TILE_SIZE);
  for (let row = last; row >= 0; row--) {
    for (let column = 0; column <= last; column++) {
      const paint = tile(column, row);
      for (const side of [0, last]) {
        cube.set(side, last - row, last - column, paint);
        cube.set(column, last - row, side, paint);
      }
      cube.set(column, last, row, paint);
    }
  }
  return cube;
}
