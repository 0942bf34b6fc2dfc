import { gunzipSync } from 'node:zlib';
import { decodeScene, type BuildScene } from '#contracts/preview-scene';
import type { Source } from '../readers/source';
import type { Backdrop } from '../render/backdrop';
import type { Frame } from '../render/camera';
import { drawModel } from '../render/draw-model';
import { composePicture, renderPicture } from '../render/render-picture';
import { VoxelGrid } from '../voxels/grid';
import type { Color } from '../voxels/paint';

const daylight: Backdrop = { top: '#1f74e0', bottom: '#9fdcff', halo: '#e4f8ff', scenery: 'clouds' };
const showroom: Backdrop = { top: '#2a2466', bottom: '#5b4bb0', halo: '#b9a8ff', scenery: 'tiles' };
/** Leaves room at the sides, because cards crop a picture to their own shape. */
const frame: Frame = [0.12, 0.08, 0.76, 0.84];

/** A JPEG of a stored scene. */
export async function renderCover(source: Source): Promise<Buffer> {
  const scene = decodeScene(gunzipSync(await source.read(0, source.size)));
  const seed = source.size % 1000;
  if (scene.kind === 'build') {
    const subject = { grid: toGrid(scene), yaw: 36, pitch: 28, frame, castsShadow: true };
    return renderPicture({ subjects: [subject], backdrop: daylight, seed });
  }
  return composePicture({ backdrop: showroom, seed }, (canvas) =>
    drawModel(canvas, scene, { yaw: 212, pitch: 20, frame }),
  );
}

function toGrid({ size, colors, cells }: BuildScene): VoxelGrid {
  const grid = new VoxelGrid(...size);
  grid.cells.set(cells);
  for (let start = 4; start < colors.length; start += 4) {
    const hex = Buffer.from(colors.subarray(start, start + 3)).toString('hex');
    grid.palette.push(`#${hex}${colors[start + 3] ? '*' : ''}` satisfies Color);
  }
  return grid;
}
