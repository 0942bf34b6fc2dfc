import type { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { sculpt, type Sculpture } from '../art/sculpture';

const INK = '#241c38';
const BLUSH = '#ff9bb0';

export interface Pet {
  fur: Color;
  belly: Color;
  accent: Color;
  ears: 'pointed' | 'long' | 'round' | 'horns' | 'antlers' | 'gills';
  tail: 'bushy' | 'thin' | 'puff';
  hasWings?: boolean;
}

/** Draws the right half of a face on the plane `z`. */
function face(piece: Sculpture, y: number, z: number): void {
  piece.box([3, y, z], [4, y + 2, z], INK);
  piece.set(3, y + 2, z, '#ffffff');
  piece.box([4, y - 1, z], [5, y - 1, z], BLUSH);
}

function roundedBox(
  piece: Sculpture,
  [half, bottom, top, depth]: readonly [number, number, number, number],
  paint: Color,
): void {
  piece.box([0, bottom + 1, 1 - depth], [half, top - 1, depth - 1], paint);
  piece.box([0, bottom, 1 - depth], [half - 1, top, depth - 1], paint);
  piece.box([0, bottom + 1, -depth], [half - 1, top - 1, depth], paint);
}

const ears: Record<Pet['ears'], (piece: Sculpture, pet: Pet) => void> = {
  pointed: (piece, { fur, accent }) => {
    for (let y = 0; y < 5; y++) piece.box([2 + y * 0.7, 19 + y, 0], [6, 19 + y, 2], y > 2 ? accent : fur);
    piece.box([4, 19, 2], [5, 20, 2], BLUSH);
  },
  long: (piece, { fur }) => {
    piece.box([2, 19, 0], [5, 27, 1], fur);
    piece.box([3, 20, 1], [4, 26, 1], BLUSH);
  },
  round: (piece, { accent }) => piece.ball([5, 19.5, 1], [2.6, 2.6, 1.4], accent),
  horns: (piece, { accent }) =>
    piece.limb(
      [
        [4, 18, 0],
        [6, 21, -1],
        [5, 25, -3],
      ],
      [1.7, 0.6],
      accent,
    ),
  antlers: (piece, { accent }) => {
    piece.limb(
      [
        [3, 18, 0],
        [7, 22, 0],
        [6, 27, 0],
      ],
      [1, 0.9],
      accent,
    );
    piece.line([5, 22, 0], [10, 25, 0], accent);
  },
  gills: (piece, { accent }) => {
    for (const y of [-1, 0, 1])
      piece.limb(
        [
          [6, 14 + y * 3, 0],
          [11, 15 + y * 6, -1],
        ],
        [1.3, 1],
        accent,
      );
  },
};

export function pet(design: Pet): VoxelGrid {
  const { fur, belly, accent, tail } = design;
  return sculpt((piece) => {
    piece.box([0, 2, -8], [4, 8, 2], fur);
    piece.box([0, 3, 3], [2, 7, 3], belly);
    for (const z of [-8, 1]) piece.box([2, 0, z], [4, 2, z + 2], (_x, y) => (y ? fur : belly));
    roundedBox(piece, [7, 8, 18, 5], fur);
    piece.box([0, 9, 1], [7, 11, 5], piece.over(belly));
    piece.box([0, 10, 6], [1, 11, 7], belly);
    piece.set(0, 12, 7, INK);
    piece.set(0, 12, 6, belly);
    face(piece, 12, 5);
    ears[design.ears](piece, design);
    if (design.hasWings)
      piece.fan(
        [4, 7, -5],
        [
          [10, 19, -7],
          [12, 14, -8],
          [16, 14, -9],
          [12, 6, -8],
        ],
        lighter(accent, 0.1),
      );
    piece.mirror();
    if (tail === 'puff') piece.ball([0, 7, -10], 2.6, belly);
    else
      piece.limb(
        [
          [0, 6, -8],
          [4, 5, -15],
          [6, 14, -14],
        ],
        tail === 'bushy' ? [2, 3.4] : [1.6, 1],
        (_x, y) => (y > 12 ? belly : fur),
      );
  });
}

export function slime(jelly: Color, topping: 'sprout' | 'crown' | 'flame'): VoxelGrid {
  return sculpt((piece) => {
    piece.ring([0, 0, 0], 0, 10, darker(jelly, 0.1));
    roundedBox(piece, [7, 0, 12, 7], jelly);
    piece.box([0, 11, -7], [7, 12, 7], piece.over(lighter(jelly, 0.25)));
    face(piece, 5, 7);
    piece.box([0, 4, 7], [1, 4, 7], INK);
    if (topping === 'sprout')
      piece.limb(
        [
          [0, 12, 0],
          [0, 18, 0],
          [4, 17, 0],
        ],
        [0.6, 1.8],
        '#3fa34a',
      );
    if (topping === 'flame')
      piece.limb(
        [
          [0, 14, 0],
          [0, 21, 0],
        ],
        [3, 0.5],
        '#ffc94a*',
      );
    if (topping === 'crown')
      piece.box([0, 13, -3], [3, 16, 3], (x, y, z) =>
        y < 15 || (x % 3 === 0 && z % 3 === 0) ? '#ffc933' : undefined,
      );
    piece.mirror();
  });
}
