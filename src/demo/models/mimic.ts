import type { Point } from '#formats/voxels/grid';
import { hashNoise } from '#formats/voxels/noise';
import { darker, lighter, type Color } from '#formats/voxels/paint';
import { uuidFor } from '#formats/writers/models';
import { writeTexture } from '#formats/writers/texture';

const TILE = 32;

/** Each is one tile of the texture. */
const materials = {
  wood: (x, y) => darker('#b9793d', (y % 4 === 3 ? 0.35 : 0) + hashNoise(x >> 2, y, 1) * 0.18),
  brass: (x, y) => (x % 4 === 1 && y % 4 === 1 ? '#fff3b8' : darker('#f5bd3c', hashNoise(x, y, 2) * 0.2)),
  maw: (x, y) => darker('#7a1733', hashNoise(x, y, 3) * 0.4),
  tongue: (x, y) => (x === 2 ? '#c23a63' : lighter('#e8557f', hashNoise(x, y, 4) * 0.2)),
  tooth: (_, y) => darker('#fff8e6', (y % 3) * 0.06),
  eye: (x, y) => (x === 1 && y > 0 ? '#1a1030' : '#b6ff5c'),
} satisfies Record<string, (x: number, y: number) => Color>;

type Piece = readonly [material: keyof typeof materials, from: Point, size: Point];

interface Part {
  name: string;
  origin: Point;
  rotation?: Point;
  pieces: Piece[];
  parts?: Part[];
}

const teeth = (y: number, columns: number[]): Piece[] => [
  ...columns.map((x): Piece => ['tooth', [x, y, -6.5], [1.5, 2.5, 1]]),
  ...[-8.5, 7.5].flatMap((x) => [-3.5, 0].map((z): Piece => ['tooth', [x, y, z], [1, 2.5, 1.5]])),
];
const bands = (y: number, height: number): Piece[] =>
  [-10.4, 8.4].map((x) => ['brass', [x, y, -7.4], [2, height, 14.8]]);
const leg = (name: string, x: number, z: number): Part => ({
  name,
  origin: [x, 4, z],
  pieces: [
    ['maw', [x - 1.5, 1, z - 1.5], [3, 4, 3]],
    ['brass', [x - 2, 0, z - 3], [4, 1.5, 5]],
  ],
});

const body: Part = {
  name: 'body',
  origin: [0, 4, 0],
  pieces: [
    ['wood', [-10, 4, -7], [20, 9, 14]],
    ['maw', [-8.3, 13, -6], [16.6, 0.3, 12]],
    ['brass', [-1.5, 8, -7.8], [3, 4, 1]],
    ...bands(3.7, 9.5),
    ...teeth(13, [-7, -4, 2.5, 5.5]),
  ],
  parts: [
    {
      name: 'lid',
      origin: [0, 13, 7],
      rotation: [34, 0, 0],
      pieces: [
        ['wood', [-10, 13, -7], [20, 5, 14]],
        ['wood', [-8.4, 18, -5], [16.8, 1.5, 10]],
        ['maw', [-8.3, 12.7, -6], [16.6, 0.3, 12]],
        ['eye', [-6, 14, -7.6], [3, 3, 1]],
        ['eye', [3, 14, -7.6], [3, 3, 1]],
        ...bands(12.8, 5.6),
        ...teeth(10.5, [-5.5, -2.5, 1, 4]),
      ],
    },
    {
      name: 'tongue',
      origin: [0, 13.5, 2],
      pieces: [['tongue', [-2.4, 13.3, -9], [4.8, 1, 11]]],
      parts: [
        {
          name: 'tip',
          origin: [0, 14, -9],
          rotation: [-50, 0, 0],
          pieces: [['tongue', [-2, 13.2, -14], [4, 1, 5]]],
        },
      ],
    },
  ],
};
const legs = [
  leg('front_left', -6, -3),
  leg('front_right', 6, -3),
  leg('back_left', -6, 4),
  leg('back_right', 6, 4),
];

/** A bone, a channel, and its values at even intervals. */
type Motion = readonly [bone: string, channel: 'rotation' | 'position', values: Point[]];

const nod = (bone: string, ...angles: number[]): Motion => [
  bone,
  'rotation',
  angles.map((angle) => [angle, 0, 0]),
];
const hop = (...heights: number[]): Motion => ['body', 'position', heights.map((height) => [0, height, 0])];

const animations: [name: string, seconds: number, loop: 'loop' | 'once', motions: Motion[]][] = [
  ['idle', 2.4, 'loop', [nod('lid', 0, 12, 0), nod('tip', 0, -22, 0, -14, 0), hop(0, -0.6, 0)]],
  [
    'walk',
    0.8,
    'loop',
    [
      ...legs.map(({ name }, index) =>
        index % 3 ? nod(name, 0, 30, 0, -30, 0) : nod(name, 0, -30, 0, 30, 0),
      ),
      nod('lid', 0, 14, 0, 14, 0),
      hop(0, 0.8, 0, 0.8, 0),
    ],
  ],
  [
    'bite',
    1,
    'once',
    [
      nod('lid', 0, -30, -38, 30, 14, 0),
      nod('body', 0, -10, -14, 12, 4, 0),
      nod('tongue', 0, -16, -24, 0, 0, 0),
    ],
  ],
];

function toElement([material, from, [x, y, z]]: Piece, uuid: string): object {
  const left = Object.keys(materials).indexOf(material) * TILE;
  const face = (width: number, height: number): object => ({
    uv: [left, 0, left + width, height],
    texture: 0,
  });
  return {
    name: material,
    type: 'cube',
    uuid,
    from,
    to: [from[0] + x, from[1] + y, from[2] + z],
    faces: {
      north: face(x, y),
      south: face(x, y),
      east: face(z, y),
      west: face(z, y),
      up: face(x, z),
      down: face(x, z),
    },
  };
}

function toAnimators(seconds: number, motions: Motion[]): object {
  const keyframesOf = (bone: string): object[] =>
    motions
      .filter(([name]) => name === bone)
      .flatMap(([, channel, values]) =>
        values.map(([x, y, z], index) => ({
          channel,
          time: (index / (values.length - 1)) * seconds,
          interpolation: 'catmullrom',
          data_points: [{ x, y, z }],
        })),
      );
  return Object.fromEntries(
    motions.map(([name]) => [uuidFor(name, -1), { name, type: 'bone', keyframes: keyframesOf(name) }]),
  );
}

/** A Blockbench project with jointed parts, a painted texture and three animations. */
export async function writeMimic(): Promise<string> {
  const paints = Object.values(materials);
  const resolution = { width: paints.length * TILE, height: TILE };
  const texture = await writeTexture(resolution.width, TILE, (x, y) =>
    paints[Math.floor(x / TILE)]?.(x % TILE, y),
  );
  const elements: object[] = [];

  function toGroup({ pieces, parts = [], ...part }: Part): object {
    elements.push(...pieces.map((piece, index) => toElement(piece, uuidFor(part.name, index))));
    const children = [...pieces.map((_, index) => uuidFor(part.name, index)), ...parts.map(toGroup)];
    return { ...part, uuid: uuidFor(part.name, -1), children };
  }

  return JSON.stringify({
    meta: { format_version: '4.10', model_format: 'free', box_uv: false },
    name: 'treasure_mimic',
    resolution,
    outliner: [body, ...legs].map(toGroup),
    elements,
    textures: [
      { id: '0', name: 'treasure_mimic.png', source: `data:image/png;base64,${texture.toString('base64')}` },
    ],
    animations: animations.map(([name, length, loop, motions]) => ({
      name,
      length,
      loop,
      animators: toAnimators(length, motions),
    })),
  });
}
