import type { VoxelGrid } from '#formats/voxels/grid';
import type { Paint } from '#formats/voxels/paint';
import { sculpt, type Brush, type Sculpture } from '../art/sculpture';
import { sea } from './land';
import { flag } from './masonry';

interface Hull {
  half: number;
  beam: number;
  deck: number;
  planks: Paint;
  stripe: Paint;
}

/** Lies along z with its bow at the front, and rises towards both ends. */
function hull(piece: Sculpture, { half, beam, deck, planks, stripe }: Hull): void {
  for (let z = -half; z <= half; z++) {
    const along = Math.abs(z) / half;
    const rail = deck + 1 + Math.round(along ** 3 * 3);
    for (let y = Math.round(along ** 5 * deck); y <= rail; y++) {
      const width = Math.round(
        beam * (1 - along ** (z > 0 ? 2.4 : 5) * 0.9) * Math.min(1, 0.45 + y / deck / 1.4),
      );
      piece.box([-width, y, z], [width, y, z], y === rail || y === deck - 3 ? stripe : planks);
      if (y >= deck && width > 1)
        piece.box([1 - width, y, z], [width - 1, y, z], y === deck ? 'oak_planks' : null);
    }
  }
}

function sail(
  piece: Sculpture,
  [z, foot, height, half]: readonly [number, number, number, number],
  cloth: Brush,
): void {
  piece.box([-half - 1, foot + height, z + 1], [half + 1, foot + height, z + 1], 'spruce_log');
  for (let y = 0; y < height; y++) {
    for (let x = -half; x <= half; x++) {
      const belly = Math.sin(((y + 1) / (height + 1)) * Math.PI) * 2.6 * (1 - (x / half) ** 2 * 0.45);
      piece.set(x, foot + y, z + 1 + belly, cloth);
    }
  }
}

export function galleon(planks: Paint, stripe: Paint, cloth: Brush, light: Paint): VoxelGrid {
  return sculpt((piece) => {
    hull(piece, { half: 29, beam: 8, deck: 8, planks, stripe });
    piece.box([-6, 8, -28], [6, 15, -18], (x, y, z) =>
      y > 11 && y < 14 && (x + z) % 3 === 0 ? light : planks,
    );
    piece.box([-7, 16, -29], [7, 16, -17], (x, _y, z) =>
      Math.abs(x) === 7 || z === -29 ? stripe : 'oak_planks',
    );
    for (let z = -13; z <= 12; z += 5) piece.box([-9, 7, z], [9, 7, z], 'blackstone');
    for (const [z, height, half] of [
      [-18, 38, 7],
      [-2, 48, 11],
      [14, 40, 9],
    ] as const) {
      piece.box([0, 8, z], [0, height, z], 'spruce_log');
      if (z > -18) sail(piece, [z, 14, height - 28, half], cloth);
      sail(piece, [z, height - 12, 9, half - 2], cloth);
      flag(piece, [0, height, z], 'red_wool');
    }
    piece.line([0, 11, 26], [0, 17, 40], 'spruce_log');
    piece.fan(
      [0, 17, 26],
      [
        [0, 34, 19],
        [0, 18, 39],
      ],
      cloth,
    );
    for (const x of [-6, 6]) piece.box([x, 17, -28], [x, 18, -28], light);
    sea(piece, [24, 44]);
  });
}

export function longship(): VoxelGrid {
  return sculpt((piece) => {
    hull(piece, { half: 25, beam: 6, deck: 4, planks: 'spruce_planks', stripe: 'dark_oak_planks' });
    piece.limb(
      [
        [0, 5, 23],
        [0, 9, 32],
        [0, 16, 24],
        [0, 19, 29],
      ],
      [2, 1.4],
      'spruce_planks',
    );
    piece.box([-1, 18, 28], [1, 20, 34], 'gold_block');
    piece.box([-1, 20, 30], [1, 21, 30], 'red_wool');
    piece.limb(
      [
        [0, 5, -23],
        [0, 12, -33],
        [0, 19, -27],
        [0, 14, -24],
      ],
      [2, 1],
      'spruce_planks',
    );
    const shields: Paint[] = ['red_wool', 'yellow_wool', 'blue_wool'];
    for (let seat = 0; seat < 7; seat++) {
      const z = -15 + seat * 5;
      piece.ball([7, 5, z], [0.6, 1.9, 1.9], shields[seat % 3] ?? 'red_wool');
      piece.set(8, 5, z, 'iron_block');
      piece.line([6, 4, z + 2], [14, 1, z], 'birch_planks');
      piece.box([0, 5, z], [4, 5, z], 'dark_oak_planks');
    }
    piece.box([0, 4, 0], [0, 32, 0], 'spruce_log');
    sail(piece, [0, 11, 18, 13], (x) => (Math.floor((x + 1) / 3) % 2 ? 'white_wool' : 'red_wool'));
    piece.mirror();
    sea(piece, [23, 39]);
  });
}

export function airship(): VoxelGrid {
  return sculpt((piece) => {
    hull(piece, { half: 18, beam: 6, deck: 6, planks: 'spruce_planks', stripe: 'waxed_cut_copper' });
    piece.box([-4, 6, -15], [4, 11, -8], (x, y, z) =>
      y === 9 && (x + z) % 2 ? 'glowstone' : 'dark_oak_planks',
    );
    for (const z of [-10, 0, 10]) piece.line([5, 7, z], [8, 22, z * 1.3], 'dark_oak_log');
    piece.fan(
      [0, 29, -20],
      [
        [0, 43, -33],
        [0, 29, -35],
        [0, 16, -33],
      ],
      'red_wool',
    );
    piece.fan(
      [0, 29, -20],
      [
        [14, 29, -34],
        [0, 29, -34],
      ],
      'red_wool',
    );
    piece.ball([0, 29, 0], [12, 11.5, 31], (_x, y, z) => {
      if (Math.abs(z) > 27 || (z + 45) % 10 === 0) return 'waxed_cut_copper';
      return Math.abs(y - 29) < 2 ? 'red_wool' : 'white_wool';
    });
    piece.box([5, 5, -4], [12, 5, -4], 'dark_oak_log');
    piece.ball([12, 5, -4], [2.2, 2.2, 4.5], 'oxidized_cut_copper');
    piece.box([12, 1, 1], [12, 9, 1], 'birch_planks');
    piece.box([8, 5, 1], [16, 5, 1], 'birch_planks');
    piece.line([0, 9, 17], [0, 11, 25], 'gold_block');
    piece.mirror();
  });
}
