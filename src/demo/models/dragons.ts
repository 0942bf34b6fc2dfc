import type { Point, VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { alongCurve, mottled, sculpt, type Brush, type Sculpture } from '../art/sculpture';

export interface DragonColors {
  scales: Color;
  belly: Color;
  membrane: Color;
  horn: Color;
  breath: Color;
}

function head(piece: Sculpture, colors: DragonColors, [x, y, z]: Point): void {
  const { scales, belly, horn, breath } = colors;
  piece.box([x - 4, y - 3, z - 4], [x + 4, y + 3, z + 4], scales);
  piece.box([x - 3, y - 1, z + 4], [x + 3, y + 1, z + 12], lighter(scales, 0.1));
  piece.box([x - 2, y - 6, z], [x + 2, y - 5, z + 10], belly);
  piece.box([x - 2, y - 4, z], [x + 2, y - 2, z + 5], breath);
  for (const side of [-1, 1]) {
    piece.box([x + 3 * side, y + 1, z + 2], [x + 4 * side, y + 2, z + 4], breath);
    piece.box([x + 2 * side, y + 3, z], [x + 5 * side, y + 3, z + 5], darker(scales));
    piece.set(x + 2 * side, y + 2, z + 11, darker(scales));
    for (const tooth of [7, 9, 11]) piece.set(x + 3 * side, y - 2, z + tooth, '#fffaf0');
    piece.limb(
      [
        [x + 3 * side, y + 3, z - 2],
        [x + 6 * side, y + 5, z - 9],
        [x + 5 * side, y + 11, z - 11],
      ],
      [1.8, 0.6],
      horn,
    );
    piece.limb(
      [
        [x + 4 * side, y - 1, z - 2],
        [x + 8 * side, y, z - 7],
      ],
      [1.4, 0.5],
      horn,
    );
  }
}

function spikes(piece: Sculpture, spine: Point[], count: number, paint: Color): void {
  const feet = Array.from({ length: count }, (_, index): Point => {
    const [x, y, z] = alongCurve(spine, index / count);
    let top = Math.round(y);
    while (piece.get(Math.round(x), top, Math.round(z))) top++;
    return [x, top - 1, z];
  });
  for (const [x, y, z] of feet)
    piece.limb(
      [
        [x, y, z],
        [x, y + 3, z - 1],
      ],
      [1.3, 0.4],
      paint,
    );
}

function hide({ scales }: DragonColors): Brush {
  return mottled([scales, scales, scales, darker(scales, 0.12)], 3);
}

function wing(piece: Sculpture, { scales, membrane, horn }: DragonColors, lift: number): void {
  const [shoulder, wrist]: [Point, Point] = [
    [5, 22, 3],
    [20, 33 + lift, 1],
  ];
  const tips: Point[] = [
    [46, 36 + lift * 1.5, -6],
    [42, 21 + lift, -12],
    [27, 16 + lift / 2, -14],
    [5, 19, -9],
  ];
  piece.fan(wrist, [shoulder, [5, 19, -9]], membrane);
  for (const [index, tip] of tips.entries()) {
    const next = tips[index + 1];
    if (!next) break;
    piece.fan(
      wrist,
      [tip, alongCurve([alongCurve([tip, next], 0.5), wrist], 0.3), next],
      index % 2 ? lighter(membrane, 0.12) : membrane,
    );
  }
  for (const tip of tips.slice(0, 3)) piece.limb([wrist, tip], [1.6, 0.9], scales);
  piece.limb([shoulder, [14, 24, 5], wrist], [2.8, 1.8], scales);
  piece.limb([wrist, [20, 39 + lift, 4]], [1.4, 0.4], horn);
}

export function dragon(colors: DragonColors, wingLift: number): VoxelGrid {
  return sculpt((piece) => {
    const skin = hide(colors);
    piece.limb(
      [
        [0, 14, -9],
        [0, 17, 6],
      ],
      [6.5, 7.5],
      skin,
    );
    piece.limb(
      [
        [0, 18, 7],
        [0, 24, 17],
        [0, 30, 10],
        [0, 35, 17],
      ],
      [5.5, 3.4],
      skin,
    );
    piece.limb(
      [
        [0, 12, 6],
        [0, 22, 21],
        [0, 27, 14],
        [0, 31, 19],
      ],
      [5, 2.2],
      (_x, y) => (y % 3 ? colors.belly : darker(colors.belly, 0.15)),
    );
    for (const [z, girth] of [
      [7, 3],
      [-9, 4.6],
    ] as const) {
      piece.limb(
        [
          [6, 14, z],
          [10, 8, z + 3],
          [8, 2, z],
        ],
        [girth, 2.2],
        skin,
      );
      piece.box([6, 0, z - 2], [10, 1, z + 4], darker(colors.scales, 0.2));
      for (const x of [6, 8, 10]) piece.box([x, 0, z + 5], [x, 0, z + 6], colors.horn);
    }
    wing(piece, colors, wingLift);
    piece.mirror();
    const tail: Point[] = [
      [0, 14, -10],
      [0, 4, -30],
      [22, 0, -34],
      [30, 9, -22],
    ];
    piece.limb(tail, [5.5, 1.2], skin);
    spikes(piece, tail, 9, colors.horn);
    spikes(
      piece,
      [
        [0, 17, 7],
        [0, 14, -10],
      ],
      4,
      colors.horn,
    );
    piece.limb(
      [
        [30, 9, -22],
        [33, 14, -18],
      ],
      [2.6, 0.5],
      colors.breath,
    );
    head(piece, colors, [0, 36, 19]);
  });
}

export function serpent(colors: DragonColors): VoxelGrid {
  return sculpt((piece) => {
    const coils: [Point[], [number, number]][] = [
      [
        [
          [-16, 36, 12],
          [-16, 38, -6],
          [-30, 6, 4],
          [-10, 5, 4],
        ],
        [3.6, 5],
      ],
      [
        [
          [-10, 5, 4],
          [8, 4, 4],
          [-2, 32, -8],
          [14, 30, -10],
        ],
        [5, 4],
      ],
      [
        [
          [14, 30, -10],
          [30, 28, -12],
          [18, -4, -12],
          [38, 14, -18],
        ],
        [4, 1.2],
      ],
    ];
    for (const [curve, radii] of coils) {
      piece.limb(
        curve.map(([x, y, z]) => [x, y - 1.5, z + 1.5]),
        [radii[0] - 0.6, radii[1] - 0.6],
        colors.belly,
      );
      piece.limb(curve, radii, hide(colors));
    }
    for (const [curve] of coils) spikes(piece, curve, 8, colors.membrane);
    piece.limb(
      [
        [38, 14, -18],
        [41, 22, -19],
      ],
      [3, 0.5],
      colors.membrane,
    );
    piece.ball([-16, 36, 8], [7, 7, 2.5], colors.membrane);
    head(piece, colors, [-16, 36, 14]);
    for (const side of [-1, 1]) {
      piece.limb(
        [
          [-16 + side * 3, 36, 25],
          [-16 + side * 13, 39, 26],
          [-16 + side * 11, 27, 24],
        ],
        [0, 0],
        colors.horn,
      );
    }
    piece.ball([-13, 20, 26], 3.4, colors.breath);
  });
}
