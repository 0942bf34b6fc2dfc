import sharp from 'sharp';
import type { VoxelGrid } from '../voxels/grid';
import { materialOf, type Paint } from '../voxels/paint';

export function writeTexture(
  width: number,
  height: number,
  paintAt: (column: number, row: number) => Paint | null | undefined,
): Promise<Buffer> {
  const pixels = Buffer.alloc(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const paint = paintAt(index % width, Math.floor(index / width));
    if (paint) pixels.set([...materialOf(paint).rgb, 255], index * 4);
  }
  return sharp(pixels, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
}

/** A grid seen straight from the front, one pixel to a cell. */
export function writeSprite(grid: VoxelGrid): Promise<Buffer> {
  return writeTexture(grid.width, grid.height, (x, row) => {
    for (let z = grid.length - 1; z >= 0; z--) {
      const paint = grid.get(x, grid.height - 1 - row, z);
      if (paint) return paint;
    }
    return null;
  });
}
