import { VoxelGrid } from '#formats/voxels/grid';
import { darker, type Color } from '#formats/voxels/paint';

/** Five rows a letter, from the top; each row is five bits written as one base-32 digit. */
const glyphs: Record<string, string> = {
  A: 'ehvhh',
  B: 'uhuhu',
  C: 'fgggf',
  D: 'uhhhu',
  E: 'vgugv',
  F: 'vgugg',
  G: 'fgjhf',
  H: 'hhvhh',
  I: 'v444v',
  J: '711he',
  K: 'hisih',
  L: 'ggggv',
  M: 'hrlhh',
  N: 'hpljh',
  O: 'ehhhe',
  P: 'uhugg',
  Q: 'ehlid',
  R: 'uhuih',
  S: 'fge1u',
  T: 'v4444',
  U: 'hhhhe',
  V: 'hhha4',
  W: 'hhlrh',
  X: 'ha4ah',
  Y: 'ha444',
  Z: 'v248v',
};

export const LETTER_HEIGHT = 5;

export function textWidth(text: string): number {
  return text.length * 6 - 1;
}

/** Whether the text inks a pixel, counted from its top left corner. */
export function inks(text: string, column: number, row: number): boolean {
  const digit = glyphs[text.charAt(Math.floor(column / 6)).toUpperCase()]?.[row];
  return digit !== undefined && ((Number.parseInt(digit, 32) << (column % 6)) & 16) !== 0;
}

/** Raised letters, the first line in white and the others in `color`. */
export function lettering(lines: string[], color: Color): VoxelGrid {
  const grid = new VoxelGrid(Math.max(...lines.map(textWidth)), lines.length * 7 - 2, 2);
  for (const [index, line] of lines.entries()) {
    const face = index === 0 ? '#ffffff' : color;
    for (let row = 0; row < LETTER_HEIGHT; row++) {
      for (let x = 0; x < grid.width; x++) {
        if (!inks(line, x, row)) continue;
        grid.set(x, grid.height - 1 - index * 7 - row, 1, face);
        grid.set(x, grid.height - 1 - index * 7 - row, 0, darker(color, 0.45));
      }
    }
  }
  return grid;
}
