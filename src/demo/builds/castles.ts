import type { VoxelGrid } from '#formats/voxels/grid';
import { around, corners, sculpt, type Sculpture } from '../art/sculpture';
import { biomes, crystal, inlay, island, plant, waterfall, type Biome } from './land';
import { arch, fountain, gable, lamp, rampart, roundRoof, stall, styles, tower, type Style } from './masonry';

function gatehouse(piece: Sculpture, style: Style, z: number): void {
  rampart(piece, style, [-5, 1, z - 2], [5, 13, z + 2]);
  arch(piece, [0, 1, z + 3], [4, 10, 1], style.trim);
  arch(piece, [0, 1, z + 3], [3, 9, 7], null);
  piece.box([-3, 6, z + 1], [3, 9, z + 1], (x) => (x % 2 === 0 ? 'dark_oak_log' : undefined));
  for (const x of [-10, 10]) piece.box([x, 3, z + 2], [x + 1, 8, z + 2], style.banner);
  inlay(
    piece,
    [
      [0, 0, 0],
      [0, 0, z + 12],
      [5, 0, z + 22],
    ],
    3,
    'dirt_path',
  );
  for (const x of [-5, 5]) lamp(piece, [x, 0, z + 9]);
}

function hall(
  piece: Sculpture,
  style: Style,
  [half, height, front]: readonly [number, number, number],
): void {
  piece.box([-half, 1, front - 14], [half, height, front], style.wall);
  for (let sill = 5; sill < height - 3; sill += 7) {
    piece.box([-half, sill - 2, front - 14], [half, sill - 2, front], style.trim);
    for (const offset of [-4, 0, 4]) {
      piece.box([offset, sill, front - 14], [offset, sill + 2, front], style.light);
      piece.box([-half, sill, front - 7 + offset], [half, sill + 2, front - 7 + offset], style.light);
    }
  }
}

export function walledCastle(style: Style, biome: Biome): VoxelGrid {
  return sculpt((piece) => {
    island(piece, biome, { radius: 37 });
    waterfall(piece, biome, [-14, 0, 27], 8);
    for (const z of [-18, 18]) rampart(piece, style, [-21, 1, z - 1], [21, 9, z + 1]);
    for (const x of [-21, 21]) rampart(piece, style, [x - 1, 1, -18], [x + 1, 9, 18]);
    gatehouse(piece, style, 18);
    for (const [x, z] of corners(21, 18)) tower(piece, style, [x, 1, z], 4, z < 0 ? 19 : 14);
    hall(piece, style, [8, 22, 3]);
    gable(piece, [0, 23, -4], [8, 7], style.roof, style.wall);
    tower(piece, style, [-9, 1, -10], 5, 33);
    tower(piece, style, [10, 1, -8], 3, 27);
    stall(piece, [12, 0, 9], style.banner);
    plant(piece, biome, [
      [-30, 6, 12],
      [30, 5, 11],
      [15, 28, 8],
      [29, -8, 13],
      [-29, -8, 10],
      [-12, 9, 9],
    ]);
  });
}

export function icePalace(): VoxelGrid {
  const style = styles.frost;
  return sculpt((piece) => {
    island(piece, biomes.snow, { radius: 35, depth: 9 });
    piece.column([0, 1, 0], 7, [23, 22], style.wall);
    piece.ring([0, 8, 0], 21.5, 23, style.trim);
    for (let step = 0; step < 8; step++)
      piece.box([-4, 1, 20], [4, 8 - step, 23 + step], step % 2 ? 'packed_ice' : 'quartz_block');
    for (const [x, z] of around(6, 21)) tower(piece, style, [x, 1, z], 3, z > 0 ? 13 : 19);
    for (const [x, z] of around(3, 9, 0.25)) tower(piece, style, [x, 8, z], 4, 20 - z / 1.5);
    tower(piece, style, [0, 8, 0], 6, 32);
    for (const [x, z] of around(9, 30, 0.6)) crystal(piece, [x, -1, z], 7 + (Math.abs(x) % 6), 'sea_lantern');
    plant(piece, biomes.snow, [
      [-28, 12, 13],
      [28, 10, 15],
      [-16, 26, 10],
      [25, -17, 14],
      [-27, -12, 15],
    ]);
  });
}

export function desertPalace(): VoxelGrid {
  const style = styles.sultan;
  return sculpt((piece) => {
    island(piece, biomes.desert, { radius: 36 });
    piece.box([-22, 1, -18], [22, 1, 22], (x, _y, z) =>
      x % 6 === 0 || z % 6 === 0 ? 'white_terracotta' : 'cut_sandstone',
    );
    rampart(piece, style, [-20, 1, -14], [20, 11, -1]);
    rampart(piece, style, [-8, 1, -15], [8, 19, 2]);
    for (const x of [-17, -12, 12, 17]) arch(piece, [x, 2, -1], [1, 6, 1], 'dark_prismarine');
    arch(piece, [0, 2, 3], [5, 15, 1], 'prismarine_bricks');
    arch(piece, [0, 2, 3], [3, 12, 3], null);
    arch(piece, [0, 2, 0], [3, 12, 1], 'shroomlight');
    piece.column([0, 20, -6], 4, [7, 7], style.wall);
    roundRoof(piece, { ...style, roof: 'gold_block' }, [0, 24, -6], 9);
    for (const x of [-15, 15]) roundRoof(piece, style, [x, 12, -7], 5);
    for (const [x, z] of corners(23, 18)) tower(piece, style, [x, 1, z], 2, z < 0 ? 29 : 20);
    piece.box([-3, 1, 7], [3, 1, 21], 'water');
    fountain(piece, [0, 1, 14], 6, 'quartz_block');
    plant(piece, biomes.desert, [
      [-13, 13, 10],
      [12, 12, 11],
      [-30, 3, 13],
      [29, 2, 12],
      [-8, 29, 8],
    ]);
  });
}
