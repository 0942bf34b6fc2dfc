import { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { inks, textWidth } from '../art/lettering';

type Area = readonly [left: number, top: number, width: number, height: number];

/** Interface art is drawn in relief: a higher layer stands out in pictures and wins in the flat sprite. */
function plate(
  grid: VoxelGrid,
  [left, top, width, height]: Area,
  layer: number,
  paint: (x: number, y: number) => Color | undefined,
): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = paint(x, y);
      if (color) grid.set(left + x, grid.height - 1 - top - y, layer, color);
    }
  }
}

function button(grid: VoxelGrid, area: Area, layer: number, color: Color): void {
  const [, , width, height] = area;
  plate(grid, area, layer, (x, y) => {
    if (x % (width - 1) === 0 && y % (height - 1) === 0) return undefined;
    return y === 0 || x === 0 ? lighter(color) : y === height - 1 || x === width - 1 ? darker(color) : color;
  });
}

function label(grid: VoxelGrid, text: string, top: number, layer: number): void {
  const width = textWidth(text);
  plate(grid, [(grid.width - width) >> 1, top, width, 5], layer, (x, y) =>
    inks(text, x, y) ? '#ffffff' : undefined,
  );
}

/** Each tells whether a point, from -1 to 1 with y downwards, lies inside the symbol. */
const symbols = {
  heart: (x, y) =>
    y < -0.2 ? Math.hypot(Math.abs(x) - 0.45, y + 0.3) < 0.52 : Math.abs(x) < 0.95 - (y + 0.05),
  gem: (x, y) => y > -0.75 && Math.abs(x) < Math.min(1.3 + y, (1 - y) * 0.8),
  coin: (x, y) => Math.hypot(x, y) < 0.92 && !(Math.abs(x) < 0.15 && Math.abs(y) < 0.45),
  star: (x, y) => Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y)) < 1.25,
  shield: (x, y) => y > -0.85 && Math.abs(x) < Math.min(0.8, (1.05 - y) * 0.9),
  flask: (x, y) => Math.hypot(x, y - 0.3) < 0.7 || (Math.abs(x) < 0.25 && y < 0),
  crown: (x, y) => y < 0.7 && y > 0.1 - Math.abs(Math.abs(x) - 0.42) * 2,
  moon: (x, y) => Math.hypot(x, y) < 0.95 && Math.hypot(x - 0.5, y + 0.3) > 0.7,
} satisfies Record<string, (x: number, y: number) => boolean>;

export type SymbolName = keyof typeof symbols;

export const symbolColors: [SymbolName, Color][] = [
  ['heart', '#ff5470'],
  ['gem', '#52e3f5'],
  ['coin', '#ffcb38'],
  ['star', '#c98bff'],
  ['shield', '#6fa2ff'],
  ['flask', '#6fe86a'],
  ['crown', '#ffa22e'],
  ['moon', '#fff0b0'],
];

function drawSymbol(grid: VoxelGrid, [name, color]: [SymbolName, Color], area: Area, layer: number): void {
  const half = (area[2] - 1) / 2;
  plate(grid, area, layer, (x, y) => {
    if (!symbols[name]((x - half) / half, (y - half) / half)) return undefined;
    return x + y < half * 1.4 ? lighter(color, 0.4) : x + y > half * 2.5 ? darker(color, 0.15) : color;
  });
}

export function icon(symbol: [SymbolName, Color]): VoxelGrid {
  const grid = new VoxelGrid(15, 15, 2);
  for (const layer of [0, 1]) drawSymbol(grid, symbol, [0, 0, 15, 15], layer);
  return grid;
}

export function rankTag(text: string, color: Color): VoxelGrid {
  const grid = new VoxelGrid(41, 9, 2);
  button(grid, [0, 0, 41, 9], 0, color);
  label(grid, text, 2, 1);
  return grid;
}

export function menu(title: string, frame: Color, paper: Color, ribbon: Color): VoxelGrid {
  const grid = new VoxelGrid(84, 78, 4);
  button(grid, [0, 5, 84, 73], 0, frame);
  plate(grid, [0, 5, 84, 73], 1, (x, y) => (x < 3 || x > 80 || y < 3 || y > 69 ? frame : undefined));
  plate(grid, [3, 8, 78, 67], 0, () => paper);
  for (const left of [0, 78]) for (const top of [5, 72]) button(grid, [left, top, 6, 6], 2, '#ffc933');
  button(grid, [17, 0, 50, 13], 2, ribbon);
  label(grid, title, 4, 3);
  for (const [index] of symbolColors.entries()) {
    const [left, top] = [7 + (index % 4) * 18, 18 + (index >> 2) * 19];
    button(grid, [left, top, 17, 17], 1, darker(paper, 0.55));
    const symbol = symbolColors[(index + title.length) % symbolColors.length];
    if (symbol) drawSymbol(grid, symbol, [left + 2, top + 2, 13, 13], 2);
  }
  button(grid, [23, 59, 38, 11], 1, '#3cb45a');
  label(grid, 'Done', 62, 2);
  return grid;
}
