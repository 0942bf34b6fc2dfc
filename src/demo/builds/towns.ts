import type { VoxelGrid } from '#formats/voxels/grid';
import type { Paint } from '#formats/voxels/paint';
import { around, corners, mottled, sculpt } from '../art/sculpture';
import { biomes, crystal, inlay, island, plant, type Biome } from './land';
import { arch, cottage, fountain, lamp, roundRoof, stall, styles, tower, type Style } from './masonry';

export function village(biome: Biome, roofs: [Paint, Paint, Paint]): VoxelGrid {
  return sculpt((piece) => {
    island(piece, biome, { radius: 37 });
    inlay(
      piece,
      [
        [-36, 0, 9],
        [0, 0, 0],
        [36, 0, 8],
      ],
      2.4,
      'dirt_path',
    );
    inlay(
      piece,
      [
        [0, 0, -8],
        [-3, 0, 20],
        [5, 0, 38],
      ],
      2.4,
      'dirt_path',
    );
    piece.ring([0, 0, 5], 0, 9, mottled(['gravel', 'cobblestone', 'andesite']));
    fountain(piece, [0, 0, 5], 4, 'stone_bricks');
    cottage(piece, [0, 0, -15], [6, 11, 7], roofs[0]);
    tower(piece, { ...styles.highland, roof: roofs[1] }, [9, 1, -22], 3, 22);
    cottage(piece, [-19, 0, -8], [5, 10, 6], roofs[1]);
    cottage(piece, [20, 0, -6], [5, 6, 6], roofs[2]);
    cottage(piece, [-17, 0, 18], [4, 6, 5], roofs[2]);
    cottage(piece, [19, 0, 17], [4, 6, 4], roofs[0]);
    for (const [x, z] of corners(8, 7)) lamp(piece, [x, 0, z + 5]);
    plant(piece, biome, [
      [-30, 0, 12],
      [-14, -25, 15],
      [26, -20, 14],
      [-7, 30, 8],
      [31, 9, 9],
    ]);
  });
}

export function market(): VoxelGrid {
  const cloths: Paint[] = [
    'red_wool',
    'blue_wool',
    'yellow_wool',
    'purple_wool',
    'cyan_wool',
    'orange_wool',
    'lime_wool',
  ];
  return sculpt((piece) => {
    island(piece, biomes.meadow, { radius: 31 });
    piece.ring([0, 0, 2], 0, 23, mottled(['stone_bricks', 'andesite', 'mud_bricks', 'stone_bricks']));
    fountain(piece, [0, 0, 4], 6, 'quartz_block');
    cottage(piece, [-7, 0, -20], [6, 11, 5], 'bricks');
    cottage(piece, [8, 0, -20], [5, 10, 5], 'dark_prismarine');
    for (const [index, [x, z]] of around(9, 17, -1.75).slice(1, 8).entries())
      stall(piece, [x, 0, z + 3], cloths[index] ?? 'red_wool');
    plant(piece, biomes.meadow, [
      [-23, -14, 14],
      [23, -14, 13],
    ]);
  });
}

export function spawnHub(style: Style, biome: Biome, portal: Paint): VoxelGrid {
  return sculpt((piece) => {
    island(piece, biome, { radius: 36, depth: 14 });
    piece.ring([0, 0, 0], 0, 24, style.wall);
    for (const radius of [14, 23]) piece.ring([0, 0, 0], radius, radius + 0.6, style.trim);
    inlay(
      piece,
      [
        [0, 0, 0],
        [0, 0, 40],
      ],
      2.5,
      style.banner,
    );
    piece.ring([0, 0, 0], 9, 12, biome.liquid);
    piece.column([0, 1, 0], 3, [8, 6], style.wall);
    for (const [x, z] of around(4, 6, 0.5))
      piece.limb(
        [
          [x, 3, z],
          [x * 2, 12, z * 2],
          [x, 19, z],
        ],
        [1.5, 0.8],
        style.trim,
      );
    crystal(piece, [0, 6, 0], 21, portal);
    for (const [x, z] of [
      [-21, -13],
      [0, -25],
      [21, -13],
    ] as const) {
      arch(piece, [x, 1, z], [7, 19, 3], style.trim);
      arch(piece, [x, 1, z + 1], [6, 18, 5], style.wall);
      arch(piece, [x, 1, z + 1], [4, 15, 5], null);
      arch(piece, [x, 1, z - 1], [4, 15, 1], portal);
    }
    for (const x of [-12, 12]) tower(piece, style, [x, 1, -24], 3, 23);
    for (const x of [-22, 22]) {
      for (const [outX, outZ] of corners(3, 3))
        piece.box([x + outX, 1, 12 + outZ], [x + outX, 7, 12 + outZ], style.wall);
      piece.ring([x, 8, 12], 0, 5, style.trim);
      roundRoof(piece, style, [x, 9, 12], 4.5);
    }
    for (const z of [18, 27]) for (const x of [-5, 5]) lamp(piece, [x, 0, z], style.light);
    plant(piece, biome, [
      [-31, 0, 12],
      [31, -1, 12],
      [-13, 28, 8],
    ]);
  });
}
