import { renderPicture, type Subject } from '#formats/render/render-picture';
import type { Backdrop } from '#formats/render/backdrop';
import { VoxelGrid } from '#formats/voxels/grid';
import { hashNoise } from '#formats/voxels/noise';
import { darker, type Color } from '#formats/voxels/paint';
import { backdrops } from './backdrops';
import { alone } from './layouts';

export function renderAvatar(
  subject: Pick<Subject, 'grid' | 'yaw' | 'pitch'>,
  backdrop: Backdrop,
  size = 384,
): Promise<Buffer> {
  const subjects = alone(subject.grid, { yaw: subject.yaw, pitch: subject.pitch }, [0.1, 0.1, 0.8, 0.8]);
  return renderPicture({ subjects, backdrop, seed: 1, width: size, height: size });
}

export function renderBanner(subjects: Subject[], backdrop: Backdrop): Promise<Buffer> {
  const step = 0.84 / subjects.length;
  const row = subjects.map((subject, index): Subject => ({
    ...subject,
    frame: [0.09 + index * step, 0.1, step - 0.02, 0.8],
  }));
  return renderPicture({ subjects: row, backdrop, seed: 2, width: 1600, height: 400 });
}

const skins: Color[] = ['#ffd9b8', '#f0b98a', '#c98a5a', '#96603c', '#6e452c'];
const hairs: Color[] = [
  '#3a2c3f',
  '#7d4a26',
  '#f0c24a',
  '#e0603a',
  '#f2f0f7',
  '#ff8ac2',
  '#4f9ff0',
  '#4cc98a',
];
const grounds = [backdrops.mint, backdrops.peach, backdrops.lilac, backdrops.honey, backdrops.azure];

/** A blocky head; each seed gives its own skin, hair and fringe. */
export function renderFace(seed: number): Promise<Buffer> {
  const skin = skins[Math.floor(hashNoise(seed, 1, 0) * skins.length)] ?? '#ffd9b8';
  const hair = hairs[seed % hairs.length] ?? '#3a2c3f';
  const grid = new VoxelGrid(8, 8, 8);
  const paintAt = (x: number, y: number, z: number): Color => {
    if (y > 6 - hashNoise(x >> 1, seed, 2) * 2 || y > z + (seed % 3)) return hair;
    if (z === 7 && (x === 2 || x === 5) && (y === 3 || y === 4)) return '#241c38';
    return z === 7 && y === 1 && (x === 3 || x === 4) ? darker(skin, 0.35) : skin;
  };
  for (let cell = 0; cell < grid.cells.length; cell++) {
    const [x, y, z] = [cell & 7, cell >> 6, (cell >> 3) & 7];
    grid.set(x, y, z, paintAt(x, y, z));
  }
  return renderAvatar({ grid, yaw: 18, pitch: 12 }, grounds[seed % grounds.length] ?? backdrops.mint, 192);
}
