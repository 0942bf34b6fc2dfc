import type { VoxelGrid } from '#formats/voxels/grid';
import { hashNoise } from '#formats/voxels/noise';
import { corners, mottled, sculpt } from '../art/sculpture';
import { biomes, crystal, island, plant, waterfall } from './land';
import { arch } from './masonry';

export function crypt(): VoxelGrid {
  const wall = mottled(['deepslate_bricks', 'deepslate_bricks', 'cracked_stone_bricks', 'deepslate_tiles']);
  return sculpt((piece) => {
    piece.box([-24, -3, -20], [24, 0, 20], wall);
    piece.box(
      [-22, 0, -18],
      [23, 0, 19],
      mottled(['stone_bricks', 'mossy_stone_bricks', 'cracked_stone_bricks'], 2),
    );
    piece.box([-24, 1, -20], [24, 20, 20], (x, y, z) =>
      (x < -22 || z < -18) && y < 21 - hashNoise(x >> 1, 0, z >> 1) * 3 - (x + z + 44) / 7
        ? 'deepslate_bricks'
        : undefined,
    );
    for (const x of [-14, 0, 14]) {
      arch(piece, [x, 1, -18], [5, 13, 1], 'stone_bricks');
      arch(piece, [x, 1, -18], [3, 11, 1], x ? 'bookshelf' : 'verdant_froglight');
    }
    for (const z of [-10, 0, 10])
      piece.box([-22, 1, z - 2], [-17, 2, z + 1], (_x, y) => (y > 1 ? 'bone_block' : 'deepslate'));
    piece.ring([2, 0, 0], 8, 10, 'verdant_froglight');
    piece.column([2, 1, 0], 3, [7, 5], wall);
    crystal(piece, [2, 5, 0], 11, 'crying_obsidian');
    piece.box([0, 1, 7], [4, 1, 20], 'red_wool');
    for (const [x, z] of corners(12, 12)) {
      const height = x + z > 0 ? 5 : 11;
      piece.column([x + 2, 1, z], height, [2, 1.4], 'stone_bricks');
      piece.column([x + 2, height + 1, z], 3, [1, 0], 'shroomlight');
    }
    piece.column(
      [20, 1, -12],
      4,
      [4, 0],
      mottled(['gold_block', 'gold_block', 'gold_block', 'emerald_block']),
    );
  });
}

export function jungleTemple(): VoxelGrid {
  const wall = mottled(
    ['mossy_stone_bricks', 'stone_bricks', 'mossy_stone_bricks', 'moss_block', 'cracked_stone_bricks'],
    2,
  );
  return sculpt((piece) => {
    island(piece, biomes.jungle, { radius: 35 });
    waterfall(piece, biomes.jungle, [-14, 0, 25], 8);
    for (let tier = 0; tier < 5; tier++) {
      const [half, floor] = [19 - tier * 3, 1 + tier * 4];
      piece.box([-half, floor, -half], [half, floor + 3, half], wall);
      piece.box([-half, floor + 2, -half], [half, floor + 2, half], (x, _y, z) =>
        (x + z) % 3 ? 'dark_prismarine' : 'gold_block',
      );
      for (const [x, z] of corners(half, half)) piece.set(x, floor + 4, z, 'shroomlight');
    }
    for (let step = 0; step < 20; step++) {
      piece.box([-4, 1, 6], [4, 20 - step, 7 + step], (x) =>
        Math.abs(x) === 4 ? 'dark_prismarine' : 'cut_sandstone',
      );
    }
    piece.box([-5, 21, -5], [5, 28, 4], wall);
    piece.box([-6, 28, -6], [6, 29, 5], (_x, y) => (y === 28 ? 'gold_block' : 'mossy_stone_bricks'));
    arch(piece, [0, 21, 4], [2, 6, 1], 'verdant_froglight');
    crystal(piece, [0, 31, 0], 9, 'emerald_block');
    plant(piece, biomes.jungle, [
      [-27, 8, 16],
      [26, 7, 13],
      [-26, -10, 19],
      [25, -12, 18],
      [14, 26, 10],
    ]);
  });
}
