import type { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { mottled, sculpt, type Sculpture } from '../art/sculpture';
import { crystal } from '../builds/land';

export interface Golem {
  rock: Color;
  core: Color;
  growth: Color;
  grows: 'moss' | 'crystals' | 'horns';
}

function adorn(piece: Sculpture, { growth, grows, core }: Golem): void {
  if (grows === 'crystals') {
    for (const [x, z, height] of [
      [13, 0, 15],
      [18, 2, 9],
      [6, -4, 17],
    ] as const)
      crystal(piece, [x, 34, z], height, growth);
  } else if (grows === 'horns') {
    piece.limb(
      [
        [4, 38, 6],
        [13, 41, 7],
        [8, 49, 9],
      ],
      [2.2, 0.6],
      growth,
    );
    for (const x of [13, 17])
      piece.limb(
        [
          [x, 35, 0],
          [x + 3, 42, -1],
        ],
        [2.2, 0.6],
        core,
      );
  } else {
    piece.box([0, 33, -9], [22, 42, 4], (x, y, z) => {
      if (piece.get(x, y, z) && !piece.get(x, y + 1, z))
        piece.box([x, y - ((x * 7 + z * 3) % 3 ? 0 : 2), z], [x, y, z], piece.over(growth));
      return undefined;
    });
    piece.box([14, 37, 0], [14, 41, 0], '#f5ead0');
    piece.column([14, 42, 0], 3, [3.5, 1.5], mottled(['#e8453f', '#e8453f', '#e8453f', '#fff4e0']));
  }
}

export function golem(design: Golem): VoxelGrid {
  const { rock, core } = design;
  const stone = mottled([rock, rock, darker(rock, 0.14), lighter(rock, 0.1)], 3);
  const joint = darker(rock, 0.45);
  return sculpt((piece) => {
    piece.box([3, 0, -4], [10, 5, 5], stone);
    piece.box([4, 5, -2], [8, 14, 2], joint);
    piece.box([3, 8, -3], [9, 14, 4], stone);
    piece.box([0, 13, -3], [6, 21, 3], joint);
    piece.box([0, 19, -5], [8, 24, 5], stone);
    piece.box([0, 24, -7], [11, 35, 6], stone);
    piece.ball([15, 32, 0], [6.5, 6, 6.5], stone);
    piece.limb(
      [
        [16, 30, 0],
        [19, 18, 2],
      ],
      [3.2, 3],
      joint,
    );
    piece.box([15, 11, -2], [23, 21, 7], (x, y, z) =>
      y === 18 ? core : (x + y + z) % 11 ? rock : lighter(rock, 0.1),
    );
    piece.box([15, 6, -1], [22, 10, 8], (x, y, z) =>
      x % 3 === 2 && z > 6 && y < 10 ? undefined : darker(rock, 0.18),
    );
    piece.box([0, 32, 2], [4, 40, 10], lighter(rock, 0.1));
    piece.box([0, 38, 10], [5, 39, 11], darker(rock, 0.25));
    piece.box([2, 36, 10], [3, 37, 10], core);
    piece.box([0, 33, 10], [2, 33, 10], joint);
    piece.ball([0, 27, 6], [4.4, 4.4, 1.6], joint);
    piece.ball([0, 27, 7], [2.8, 2.8, 1.6], core);
    piece.line([4, 27, 6], [10, 32, 6], core);
    adorn(piece, design);
    piece.mirror();
  });
}
