import type { VoxelGrid } from '#formats/voxels/grid';
import { hashNoise } from '#formats/voxels/noise';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { around, sculpt } from '../art/sculpture';

const GOLD = '#ffc933';

export function wizardHat(felt: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.limb(
      [
        [0, 1, 0],
        [0, 18, 0],
        [8, 17, 0],
      ],
      [7, 0.8],
      (x, y, z) => {
        if (y < 0) return undefined;
        return y < 4 ? GOLD : hashNoise(x, y, z) > 0.96 ? '#fff2a8*' : felt;
      },
    );
    piece.ring([0, 0, 0], 0, 12, darker(felt, 0.15));
  });
}

export function crown(velvet: Color, gem: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.ball([0, 5, 0], [7, 5, 7], velvet);
    for (let y = 0; y < 5; y++) piece.ring([0, y, 0], 7, y < 2 ? 9 : 8, y < 2 ? '#fff8ec' : GOLD);
    for (const [x, z] of around(8, 8)) {
      piece.column([x, 4, z], 7, [1.6, 0], GOLD);
      piece.set(x, 11, z, gem);
    }
  });
}

export function topHat(felt: Color, band: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.ring([0, 0, 0], 0, 10, felt);
    piece.column([0, 1, 0], 14, [6, 7], (_x, y) => (y < 5 ? band : felt));
    piece.box([-2, 1, 7], [2, 4, 7], (x, y) => (Math.abs(x) === 2 || y % 3 === 1 ? GOLD : undefined));
  });
}

export function hornedHelm(): VoxelGrid {
  return sculpt((piece) => {
    piece.ball([0, 0, 0], [8, 10, 8], (x, y) =>
      y < 0 ? undefined : y < 3 || Math.abs(x) < 1 ? '#c98a3c' : '#aab4c8',
    );
    piece.limb(
      [
        [7, 5, 0],
        [15, 5, 0],
        [12, 16, 0],
      ],
      [2.6, 0.6],
      '#fff1d0',
    );
    piece.mirror();
  });
}

export function frogHat(skin: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 0], 2, [11, 9], lighter(skin, 0.2));
    piece.column([0, 2, 0], 7, [8, 7], skin);
    piece.ball([4, 10, 3], 3.2, skin);
    piece.box([3, 9, 6], [5, 11, 6], (x, y) => (x === 5 && y === 11 ? '#ffffff' : '#221c35'));
    piece.box([0, 5, 7], [2, 5, 8], piece.over('#221c35'));
    piece.box([4, 5, 5], [5, 6, 8], piece.over('#ff9db5'));
    piece.mirror();
  });
}

export function toadstoolCap(cap: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.ball([0, 0, 0], [11, 10, 11], (_x, y) => (y < 0 ? undefined : y ? cap : '#fff1d6'));
    for (const [x, z] of around(7, 9)) piece.ball([x, 4, z], 2.4, piece.over('#fff8ec'));
    for (const [x, z] of around(3, 4)) piece.ball([x, 9, z], 2.2, piece.over('#fff8ec'));
  });
}

export function wings(feather: Color, tip: Color): VoxelGrid {
  return sculpt((piece) => {
    for (let quill = 0; quill < 8; quill++) {
      const [x, y] = [3 + quill * 1.9, 12 + quill * 1.6];
      const end = [x + quill * 1.6, y - 13 + (quill * quill) / 3.4, 0] as const;
      piece.limb([[x, y, 0], end], [1.9, 1], quill % 2 ? feather : darker(feather, 0.14));
      piece.ball(end, 1.4, tip);
    }
    piece.limb(
      [
        [0, 10, 1],
        [7, 21, 1],
        [18, 24, 1],
      ],
      [2.3, 1.5],
      lighter(feather),
    );
    piece.mirror();
  });
}
