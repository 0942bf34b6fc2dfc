import sharp from 'sharp';
import type { VoxelGrid } from '../voxels/grid';
import { paintBackdrop, type Backdrop } from './backdrop';
import { aimCamera, type View } from './camera';
import { Canvas } from './canvas';
import { drawGrid, drawGroundShadow } from './draw-grid';

export interface Subject extends View {
  grid: VoxelGrid;
  castsShadow?: boolean;
}

export interface Picture {
  /** Nearest first. */
  subjects: Subject[];
  backdrop: Backdrop;
  /** Arranges the backdrop's scenery. */
  seed: number;
  width?: number;
  height?: number;
}

/** Edges are smoothed by drawing larger than the result and scaling down. */
const OVERSAMPLING = 1.5;

/** Gives a JPEG. The same picture always gives the same bytes. */
export function renderPicture({ subjects, ...setting }: Picture): Promise<Buffer> {
  return composePicture(setting, (canvas) => {
    for (const subject of subjects) {
      const camera = aimCamera(subject.grid, subject, canvas.width, canvas.height);
      drawGrid(canvas, subject.grid, camera);
      if (subject.castsShadow) drawGroundShadow(canvas, subject.grid, camera);
    }
  });
}

/** Puts whatever `draw` draws before the backdrop. */
export function composePicture(
  { backdrop, seed, width = 1280, height = 720 }: Omit<Picture, 'subjects'>,
  draw: (canvas: Canvas) => void,
): Promise<Buffer> {
  const canvas = new Canvas(Math.round(width * OVERSAMPLING), Math.round(height * OVERSAMPLING));
  draw(canvas);
  const behind = canvas.newWash();
  paintBackdrop(behind, backdrop, seed);
  canvas.finish(behind);
  return sharp(canvas.pixels, { raw: { width: canvas.width, height: canvas.height, channels: 3 } })
    .resize(width, height, { kernel: 'cubic' })
    .jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false })
    .toBuffer();
}
