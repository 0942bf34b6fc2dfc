import type { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { around, corners, mottled, sculpt } from '../art/sculpture';

const IRON = '#4c4a60';
const FIRE = '#ff9d2e*';

export function sofa(cloth: Color, half: number): VoxelGrid {
  return sculpt((piece) => {
    for (const [x, z] of corners(half, 4)) piece.box([x, 0, z], [x, 1, z], '#6b4226');
    piece.box([-half, 2, -5], [half, 4, 5], darker(cloth, 0.15));
    piece.box([-half, 2, -6], [half, 14, -4], (x, y) => (x % 4 === 0 && y === 11 ? darker(cloth) : cloth));
    piece.box([2 - half, 5, -3], [half - 2, 6, 6], (x) =>
      x === 0 && half > 8 ? undefined : lighter(cloth, 0.18),
    );
    piece.box([half - 1, 2, -5], [half + 1, 9, 5], cloth);
    piece.mirror();
    piece.box([3 - half, 7, -3], [7 - half, 11, -2], '#fff0cf');
  });
}

export function bookcase(wood: Color): VoxelGrid {
  const spines: Color[] = ['#d9484a', '#3f7fd9', '#f0bd3f', '#49ad6a', '#a55fd1', '#f3e6c8'];
  return sculpt((piece) => {
    piece.box([-8, 0, -3], [8, 24, 3], (x, y, z) => {
      if (Math.abs(x) === 8 || y % 8 === 0 || z === -3) return wood;
      const book = Math.abs(x * 5 + Math.floor(y / 8) * 7);
      return z < 3 && y % 8 < 5 + (book % 3) && book % 7 ? spines[book % 6] : undefined;
    });
  });
}

export function table(wood: Color, runner: Color): VoxelGrid {
  return sculpt((piece) => {
    for (const [x, z] of corners(8, 4)) piece.box([x, 0, z], [x + Math.sign(x), 8, z], darker(wood, 0.2));
    piece.box([-11, 8, -6], [11, 9, 6], (_x, y, z) => (y === 9 && Math.abs(z) < 3 ? runner : wood));
    piece.column([-5, 10, 0], 4, [1, 1], '#fff4dc');
    piece.box([-5, 14, 0], [-5, 15, 0], FIRE);
    piece.column([4, 10, 0], 2, [2, 3.5], '#e9e4f0');
    piece.ball([4, 12, 0], 2.4, mottled(['#e0413f', '#f5b52e', '#7cc243'], 2));
  });
}

export function fireplace(brick: Color): VoxelGrid {
  return sculpt((piece) => {
    const bricks = mottled([brick, darker(brick, 0.12), lighter(brick, 0.12)], 2);
    piece.box([-9, 0, -4], [9, 13, 3], bricks);
    piece.box([-5, 14, -4], [5, 24, 1], bricks);
    piece.box([-5, 1, -1], [5, 9, 3], null);
    piece.box([-10, 13, -4], [10, 14, 5], '#7d4f2c');
    piece.box([-10, 0, 3], [10, 0, 7], '#8d8a99');
    for (const x of [-3, 0, 3]) piece.column([x, 1, 1], x ? 4 : 7, [2, 0], x ? FIRE : '#ffd75c*');
  });
}

export function pottedPlant(leaves: Color, pot: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.column([0, 0, 0], 7, [3, 4.5], pot);
    piece.box([0, 7, 0], [0, 16, 0], '#6b4226');
    for (const [x, z] of around(3, 3))
      piece.ball([x, 16 + z / 2, z], 4.4, mottled([leaves, lighter(leaves, 0.2)], 2));
  });
}

export function bed(wood: Color, quilt: Color): VoxelGrid {
  return sculpt((piece) => {
    for (const [x, z] of corners(7, 11)) piece.box([x, 0, z], [x, z < 0 ? 14 : 8, z], darker(wood, 0.15));
    piece.box([-6, 2, -11], [6, 12, -11], wood);
    piece.box([-7, 2, -10], [7, 6, 10], (x, y, z) => {
      if (y < 4) return wood;
      return z < -3 ? '#fff8ec' : (x + 9) % 6 < 3 === (z + 9) % 6 < 3 ? quilt : lighter(quilt, 0.4);
    });
    piece.box([-4, 7, -10], [4, 8, -7], '#ffffff');
  });
}

export function cauldron(brew: Color): VoxelGrid {
  return sculpt((piece) => {
    for (const [x, z] of around(6, 6)) piece.column([x, 0, z], 4, [1.6, 0], FIRE);
    piece.ball([0, 9, 0], [9, 7, 9], (_x, y) => (y < 13 ? IRON : undefined));
    piece.ring([0, 13, 0], 7, 8.6, lighter(IRON, 0.15));
    piece.ring([0, 12, 0], 0, 6.6, brew);
    for (const [index, [x, z]] of around(3, 3).entries())
      piece.ball([x, 15 + index * 3, z], 1.8 - index * 0.3, brew);
  });
}

export function potion(liquid: Color): VoxelGrid {
  return sculpt((piece) => {
    piece.ball([0, 6, 0], 6.6, (_x, y) => (y < 9 ? liquid : '#d5ecf7'));
    piece.column([0, 12, 0], 5, [2, 2], '#d5ecf7');
    piece.ring([0, 16, 0], 0, 3, '#eef8ff');
    piece.column([0, 17, 0], 3, [1.4, 2], '#b07c48');
    piece.box([-3, 6, 4], [-2, 8, 6], piece.over('#ffffff'));
  });
}

export function barrel(wood: Color): VoxelGrid {
  return sculpt((piece) => {
    for (let y = 0; y < 16; y++) {
      piece.ring([0, y, 0], 0, 5.4 + Math.sin((y / 15) * Math.PI) * 1.6, (x) =>
        y % 9 === 3 ? IRON : x % 3 ? wood : darker(wood, 0.18),
      );
    }
    piece.box([0, 5, 7], [0, 6, 9], '#f0bd3f');
  });
}
