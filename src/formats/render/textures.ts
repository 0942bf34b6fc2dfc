import type { Pattern } from '../voxels/blocks';
import { hashNoise } from '../voxels/noise';

export const TEXTURE_SIZE = 8;

interface Texture {
  /** Brightness around 1, row by row from the face's bottom. */
  texels: Float32Array;
  /** How far one cell's brightness may stray from its neighbours'. */
  variation: number;
}

function texture(variation: number, brightness: (column: number, row: number) => number): Texture {
  const texels = Float32Array.from({ length: TEXTURE_SIZE ** 2 }, (_, index) =>
    brightness(index % TEXTURE_SIZE, Math.floor(index / TEXTURE_SIZE)),
  );
  return { texels, variation };
}

function speckle(column: number, row: number, strength: number): number {
  return 1 + (hashNoise(column >> 1, row >> 1, 7) - 0.5) * strength;
}

export const textures: Record<Pattern, Texture> = {
  smooth: texture(0.05, () => 1),
  glow: texture(0.12, () => 1),
  grain: texture(0.09, (column, row) => speckle(column, row, 0.11)),
  leaves: texture(0.2, (column, row) => speckle(column, row, 0.28)),
  planks: texture(0.08, (column, row) => (row % 4 === 0 ? 0.87 : speckle(column >> 1, row, 0.08))),
  bricks: texture(0.1, (column, row) =>
    row % 4 === 0 || column === (row < 4 ? 1 : 5) ? 0.87 : speckle(column, row, 0.06) + 0.02,
  ),
};
