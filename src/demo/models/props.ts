import type { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { around, corners, mottled, sculpt } from '../art/sculpture';
import { crystal } from '../builds/land';

const GOLD = '#ffc933';
const rubble = mottled(['#9a9fb2', '#878ca1', '#a9aebd'], 2);

export function crate(panel: Color, frame: Color, gem: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.box([-10, 0, -7], [10, 16, 7], (x, y, z) => {
      const lid = Math.hypot(Math.max(0, y - 9), z);
      if (lid > 7.5) return undefined;
      if (Math.abs(x) > 8 || Math.abs(x) === 4 || y === 0 || y === 8) return frame;
      if (lid > 6.5) return undefined;
      return y === 9 ? gem : y % 3 ? panel : darker(panel, 0.18);
    });
    piece.box([-2, 5, 7], [2, 10, 8], frame);
    piece.box([-1, 6, 9], [1, 9, 9], gem);
  });
}

export function waystone(rune: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 0], 2, [13, 12], rubble);
    piece.ring([0, 1, 0], 9, 9.6, rune);
    piece.box([-5, 2, -5], [5, 4, 5], rubble);
    piece.box([-3, 5, -3], [3, 22, 3], rubble);
    piece.box([-3, 7, -3], [3, 20, 3], (x, y, z) =>
      (x === 0 || z === 0 ? y % 5 < 4 : y % 5 === 2 && Math.abs(x * z) === 3) ? rune : undefined,
    );
    piece.box([-4, 22, -4], [4, 23, 4], GOLD);
    crystal(piece, [0, 26, 0], 13, rune);
  });
}

export function coins(): VoxelGrid {
  return sculpt((piece) => {
    for (const [x, z, height] of [
      [-8, -3, 14],
      [9, -4, 20],
      [10, 8, 6],
      [-10, 9, 4],
    ] as const) {
      piece.column([x, 0, z], height, [5, 5], (_x, y) => (y % 2 ? GOLD : '#e59a1f'));
    }
    piece.box([-8, 0, 8], [8, 16, 10], (x, y, z) => {
      const reach = Math.hypot(x, y - 8);
      if (reach > 8.4) return undefined;
      if (Math.abs(x) + Math.abs(y - 8) < 4) return '#5dff9d*';
      return reach > 6.4 ? '#ffe27a' : z < 10 ? GOLD : undefined;
    });
  });
}

export function trophy(): VoxelGrid {
  return sculpt((piece) => {
    piece.box([-7, 0, -7], [7, 4, 7], '#54385e');
    piece.box([-3, 1, 8], [3, 3, 8], GOLD);
    piece.column([0, 5, 0], 7, [4.5, 1], GOLD);
    for (let y = 0; y < 15; y++)
      piece.ring([0, 12 + y, 0], y > 10 ? 7 : 0, 2 + Math.sqrt(y) * 1.8, y === 14 ? lighter(GOLD) : GOLD);
    piece.limb(
      [
        [8, 24, 0],
        [18, 26, 0],
        [14, 15, 0],
        [5, 15, 0],
      ],
      [1.3, 1.3],
      '#e59a1f',
    );
    piece.ball([0, 20, 7], 2.4, '#ff4f6e*');
    piece.mirror();
  });
}

export function gift(paper: Color, ribbon: Color): VoxelGrid {
  return sculpt((piece) => {
    const wrap = (x: number, _y: number, z: number): Color =>
      Math.abs(x) < 2 || Math.abs(z) < 2 ? ribbon : paper;
    piece.box([-8, 0, -8], [8, 12, 8], wrap);
    piece.box([-9, 12, -9], [9, 15, 9], wrap);
    piece.limb(
      [
        [0, 16, 0],
        [3, 28, 0],
        [15, 18, 0],
        [0, 16, 0],
      ],
      [1.6, 1.6],
      ribbon,
    );
    piece.mirror();
  });
}

export function gravestone(): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 2], 3, [13, 14], (_x, y) => (y < 2 ? '#85593a' : '#62b04a'));
    piece.box([-7, 3, -5], [7, 17, -2], rubble);
    piece.ball([0, 17, -3.5], [7.4, 7, 2.4], rubble);
    piece.box([-3, 9, -2], [3, 19, -1], (x, y) => (x === 0 || y === 16 ? '#8affd0*' : undefined));
    piece.box([-4, 3, 0], [4, 3, 11], '#6f4a32');
    for (const x of [-9, 9]) piece.box([x, 3, 4], [x, 8, 4], (_x, y) => (y > 6 ? '#ffc94a*' : '#fff4dc'));
  });
}

export function campfire(): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 0], 2, [15, 15], (_x, y) => (y ? '#62b04a' : '#85593a'));
    for (const [x, z] of around(10, 11)) piece.ball([x, 2.5, z], 2.4, rubble);
    for (const [x, z] of corners(5, 5))
      piece.limb(
        [
          [x, 3, z],
          [0, 8, 0],
        ],
        [1.7, 1.4],
        '#7d4f2c',
      );
    for (const [x, z] of around(4, 3))
      piece.limb(
        [
          [x, 7, z],
          [x * 1.4, 15 + x, z],
        ],
        [2.8, 0.5],
        '#ff7a26*',
      );
    piece.limb(
      [
        [0, 9, 1],
        [2, 17, 1],
        [-1, 24, 0],
      ],
      [3.8, 0.5],
      '#ffc23d*',
    );
  });
}

export function felledTree(): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 0], 2, [14, 14], (_x, y) => (y ? '#62b04a' : '#85593a'));
    piece.column([0, 2, 0], 9, [8.5, 7], mottled(['#7d4f2c', '#6b4226'], 2));
    piece.ring([0, 10, 0], 0, 6, (x, _y, z) => (Math.round(Math.hypot(x, z)) % 2 ? '#edc88a' : '#d4a661'));
    piece.limb(
      [
        [-3, 17, 0],
        [15, 27, 0],
      ],
      [1.2, 1.2],
      '#c9853f',
    );
    for (const z of [0, 1])
      piece.fan(
        [-1, 21, z],
        [
          [-4, 10, z],
          [1, 8, z],
          [6, 11, z],
        ],
        (_x, y) => (y < 13 ? '#ffffff' : '#b9c6dc'),
      );
  });
}
