import type { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { around, mottled, sculpt, type Sculpture } from '../art/sculpture';

const BONE = '#efe8d2';
const GOLD = '#f5bd38';

function skull(piece: Sculpture, [x, y, z]: readonly [number, number, number], eyes: Color): void {
  piece.box([x - 4, y, z - 3], [x + 4, y + 6, z + 4], BONE);
  piece.box([x - 3, y - 2, z], [x + 3, y - 1, z + 4], (atX, atY) =>
    atY === y - 1 && atX % 2 === 0 ? '#221a35' : BONE,
  );
  for (const side of [-1, 1]) {
    piece.box([x + side, y + 2, z + 4], [x + 3 * side, y + 4, z + 4], '#221a35');
    piece.set(x + 2 * side, y + 3, z + 4, eyes);
  }
}

export function lich(robe: Color, soul: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 0], 31, [10, 5], (x, y, z) => {
      if (y < Math.abs(x * 5 + z * 3) % 5) return undefined;
      if (z > 0 && Math.abs(x) < 4)
        return Math.abs(x) > 2 ? GOLD : y > 20 && y % 2 ? BONE : darker(robe, 0.6);
      return Math.abs(x + z) % 4 ? robe : darker(robe, 0.2);
    });
    piece.limb(
      [
        [6, 28, 0],
        [12, 21, 2],
        [15, 23, 6],
      ],
      [2.6, 3.6],
      robe,
    );
    piece.limb(
      [
        [15, 23, 7],
        [18, 25, 10],
      ],
      [1.4, 1.6],
      BONE,
    );
    piece.ball([8, 30, 0], [4.4, 2.6, 4.4], GOLD);
    piece.limb(
      [
        [9, 31, 0],
        [13, 37, 0],
      ],
      [1.6, 0.5],
      BONE,
    );
    piece.fan(
      [0, 29, -4],
      [
        [0, 41, -6],
        [7, 39, -5],
        [10, 43, -4],
        [7, 30, -3],
      ],
      darker(robe, 0.25),
    );
    piece.mirror();
    skull(piece, [0, 34, 1], soul);
    piece.box([-5, 41, -3], [5, 45, 6], (x, y, z) =>
      y < 43 || (x % 5 === 0 && z % 3 === 0 && (x !== 0 || z === 6)) ? GOLD : undefined,
    );
    piece.box([0, 41, 7], [0, 42, 7], soul);
    piece.box([19, 2, 11], [19, 42, 11], '#6b4a3a');
    for (const [x, z] of around(3, 4))
      piece.limb(
        [
          [19, 40, 11],
          [19 + x * 1.5, 44, 11 + z * 1.5],
          [19 + x, 50, 11 + z],
        ],
        [1.2, 0.5],
        BONE,
      );
    piece.ball([19, 46, 11], 2.8, soul);
    piece.limb(
      [
        [-18, 31, 10],
        [-19, 35, 10],
        [-17, 40, 10],
      ],
      [3.2, 0.5],
      soul,
    );
    piece.ring([0, -4, 0], 15, 15.6, soul);
  });
}

export function kraken(skin: Color, eyes: Color): VoxelGrid {
  return sculpt((piece) => {
    const hide = mottled([skin, skin, skin, darker(skin, 0.15)], 3);
    for (const [index, [x, z]] of around(8, 30, 0.5).entries()) {
      const lift = z > 15 ? 7 : 20 + (index % 3) * 6;
      const arm = [
        [x * 0.2, 6, z * 0.2],
        [x * 1.1, -8, z * 1.1],
        [x * 1.35, lift + 6, z * 1.35],
        [x * 0.9, lift, z * 0.9],
      ] as const;
      piece.limb(arm, [4.4, 0.9], (atX, y, atZ) => ((atX + y * 2 + atZ * 3) % 13 === 0 ? '#ffd9c9' : skin));
    }
    piece.ball([0, 12, 0], [10, 9, 10], hide);
    piece.ball([0, 26, -3], [12, 15, 12], hide);
    for (const [x, z] of around(9, 10)) piece.ball([x, 32, z - 3], 1.8, piece.over(lighter(skin, 0.45)));
    piece.ball([6, 14, 8], 3.2, eyes);
    piece.box([6, 13, 10], [6, 15, 11], '#221a35');
    piece.limb(
      [
        [2, 16, 11],
        [9, 19, 8],
      ],
      [1.4, 1.4],
      darker(skin),
    );
    piece.mirror();
  });
}

export function spider(shell: Color, venom: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.ball([0, 19, -13], [12, 11, 14], (x, _y, z) =>
      (z + 40 + Math.abs(x)) % 8 === 0 && Math.abs(x) < 8 ? venom : shell,
    );
    piece.ball([0, 11, 3], [7, 5, 8], darker(shell, 0.2));
    piece.box([0, 9, 9], [5, 16, 16], lighter(shell, 0.1));
    piece.box([1, 12, 16], [2, 13, 17], venom);
    for (const [x, y] of [
      [4, 14],
      [2, 15],
      [4, 11],
    ] as const)
      piece.set(x, y, 17, venom);
    piece.limb(
      [
        [3, 9, 16],
        [4, 7, 21],
        [1, 3, 19],
      ],
      [1.6, 0.5],
      BONE,
    );
    for (const x of [0, 4]) piece.column([x, 17, 13], x ? 4 : 6, [1.4, 0], GOLD);
    for (const z of [19, 7, -6, -19]) {
      piece.limb(
        [
          [5, 11, 3 + z / 4],
          [20, 22, 3 + z],
        ],
        [2, 1.6],
        shell,
      );
      piece.limb(
        [
          [20, 22, 3 + z],
          [28, 14, 3 + z * 1.3],
          [29, 0, 3 + z * 1.4],
        ],
        [1.9, 0.7],
        (_x, y) => (y % 8 === 5 ? GOLD : shell),
      );
      piece.ball([20, 22, 3 + z], 2.3, lighter(shell, 0.25));
    }
    piece.mirror();
  });
}
