import type { VoxelGrid } from '#formats/voxels/grid';
import { darker, lighter } from '#formats/voxels/paint';
import { around, sculpt, type Sculpture } from '../art/sculpture';
import type { Theme } from './themes';

export type Weapon = (theme: Theme) => VoxelGrid;

function haft(piece: Sculpture, { grip, trim, gem }: Theme, length: number): void {
  piece.column([0, 0, 0], length, [1, 1], (_x, y) => (y % 14 === 13 ? trim : y % 3 ? grip : darker(grip)));
  piece.ball([0, -1, 0], 2.4, trim);
  piece.set(0, -1, 2, gem);
}

function jewel(piece: Sculpture, { trim, gem }: Theme, y: number): void {
  piece.ball([0, y, 0], [3.3, 3.8, 2.2], trim);
  piece.ball([0, y, 0], [1.7, 2.4, 3.2], gem);
}

/** `halfWidth` gives the outline at each share of the blade's length. */
function blade(
  piece: Sculpture,
  theme: Theme,
  [foot, length]: readonly [number, number],
  halfWidth: (share: number) => number,
): void {
  for (let y = 0; y < length; y++) {
    const half = Math.round(Math.min(halfWidth(y / length), (length - 1 - y) * 0.7));
    piece.box([-half, foot + y, 0], [half, foot + y, 0], theme.edge);
    if (half > 0) piece.box([1 - half, foot + y, 0], [half - 1, foot + y, 0], lighter(theme.metal, 0.2));
    if (half > 1) piece.box([2 - half, foot + y, -1], [half - 2, foot + y, 1], theme.metal);
    if (y < length * 0.6 && y % 5 < 3) piece.box([0, foot + y, -1], [0, foot + y, 1], theme.gem);
  }
}

function straightSword(
  theme: Theme,
  length: number,
  sweep: number,
  outline: (share: number) => number,
): VoxelGrid {
  return sculpt((piece) => {
    haft(piece, theme, 11);
    blade(piece, theme, [12, length], outline);
    piece.limb(
      [
        [0, 11, 0],
        [6, 10, 0],
        [9, 11 + sweep, 0],
      ],
      [2, 1.1],
      theme.trim,
    );
    piece.mirror();
    jewel(piece, theme, 11);
  });
}

export const longsword: Weapon = (theme) => straightSword(theme, 40, -3, () => 3);
export const greatsword: Weapon = (theme) =>
  straightSword(theme, 44, 6, (share) => 3.6 + share * 2 + (share % 0.2 < 0.05 ? 1 : 0));
export const flameblade: Weapon = (theme) =>
  straightSword(theme, 38, 4, (share) => 3.4 + Math.sin(share * 19));

export const katana: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 14);
    piece.ring([0, 14, 0], 0, 4, theme.trim);
    for (let y = 0; y < 42; y++) {
      const bend = Math.round((y / 42) ** 2 * 6);
      piece.box([bend + Math.max(-2, y - 40), 15 + y, 0], [bend + 1, 15 + y, 0], (x) =>
        x < bend - 1 ? theme.edge : theme.metal,
      );
    }
    piece.limb(
      [
        [0, -2, 0],
        [6, -4, 0],
        [7, 5, 0],
      ],
      [0, 0],
      theme.gem,
    );
  });

export const battleaxe: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 46);
    piece.box([1, 26, -1], [14, 50, 1], (x, y, z) => {
      const reach = Math.hypot(x, y - 38);
      if (reach > 13.5 || Math.abs(y - 38) > 2 + (x * x) / 7) return undefined;
      if (reach > 10.5) return z ? undefined : reach > 12 ? theme.edge : lighter(theme.metal);
      return theme.metal;
    });
    piece.column([0, 46, 0], 7, [2, 0], theme.trim);
    piece.mirror();
    jewel(piece, theme, 38);
  });

export const warhammer: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 42);
    piece.box([0, 35, -3], [7, 43, 3], (x) => (x === 5 ? theme.gem : theme.metal));
    piece.box([7, 34, -4], [10, 44, 4], (x) => (x === 7 ? theme.trim : lighter(theme.metal, 0.15)));
    piece.column([0, 44, 0], 6, [2, 0], theme.trim);
    piece.mirror();
    piece.ball([0, 39, 0], [2.2, 2.2, 4.6], theme.gem);
  });

export const pickaxe: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 42);
    piece.limb(
      [
        [0, 41, 0],
        [10, 42, 0],
        [16, 32, 0],
      ],
      [2.8, 0.7],
      (x) => (x > 11 ? theme.edge : theme.metal),
    );
    piece.mirror();
    jewel(piece, theme, 41);
  });

export const shovel: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 35);
    blade(piece, theme, [34, 18], () => 6);
    jewel(piece, theme, 33);
  });

export const scythe: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 52);
    piece.box([-26, 30, 0], [0, 54, 0], (x, y) => {
      const inner = Math.hypot(x + 7, y - 25);
      if (Math.hypot(x + 3, y - 30) > 23.5 || inner < 20) return undefined;
      return inner < 21.7 ? theme.edge : theme.metal;
    });
    piece.limb(
      [
        [0, 49, 0],
        [8, 52, 0],
      ],
      [2, 0.5],
      theme.trim,
    );
    jewel(piece, theme, 49);
  });

export const trident: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 42);
    piece.limb(
      [
        [0, 39, 0],
        [10, 39, 0],
        [5, 48, 0],
        [8, 55, 0],
      ],
      [1.9, 0.8],
      (_x, y) => (y > 49 ? theme.edge : theme.metal),
    );
    blade(piece, theme, [42, 18], (share) => (share > 0.5 ? 3 : 1));
    piece.mirror();
    jewel(piece, theme, 39);
  });

export const bow: Weapon = (theme) =>
  sculpt((piece) => {
    for (const side of [-1, 1]) {
      piece.limb(
        [
          [-9, 0, 0],
          [-12, 15 * side, 0],
          [6, 17 * side, 0],
          [1, 27 * side, 0],
        ],
        [2.2, 1],
        theme.metal,
      );
      piece.limb(
        [
          [-9, 8 * side, 0],
          [-13, 11 * side, 0],
          [-13, 17 * side, 0],
        ],
        [1.4, 0.5],
        theme.trim,
      );
      piece.line([2, 24 * side, 0], [8, 0, 0], theme.gem);
      piece.ball([1, 27 * side, 0], 1.6, theme.trim);
    }
    piece.column([-9, -4, 0], 9, [2, 2], theme.grip);
    piece.line([9, 0, 2], [-15, 0, 2], theme.trim);
    piece.limb(
      [
        [-14, 0, 2],
        [-20, 0, 2],
      ],
      [2, 0.5],
      theme.gem,
    );
  });

export const orbStaff: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 41);
    piece.limb(
      [
        [0, 39, 0],
        [12, 42, 0],
        [10, 53, 0],
        [3, 57, 0],
      ],
      [2, 0.7],
      theme.trim,
    );
    piece.mirror();
    piece.ball([0, 49, 0], 4.4, theme.gem);
  });

export const crystalStaff: Weapon = (theme) =>
  sculpt((piece) => {
    haft(piece, theme, 40);
    for (const [x, z] of around(4, 5))
      piece.limb(
        [
          [0, 36, 0],
          [x * 1.6, 40, z * 1.6],
          [x, 46, z],
        ],
        [1.5, 0.6],
        theme.metal,
      );
    piece.column([0, 42, 0], 6, [0, 3], theme.gem);
    piece.column([0, 48, 0], 11, [3, 0], theme.gem);
  });

export const shield: Weapon = (theme) =>
  sculpt((piece) => {
    for (let y = 0; y < 34; y++) {
      const half = Math.round(Math.min(12, Math.sqrt(y) * 3));
      piece.box([-half, y, 0], [half, y, 2], (x, _y, z) => {
        if (Math.abs(x) > half - 2 || y > 31 || Math.abs(x) < 2 || Math.abs(y - 21) < 2) return theme.trim;
        return z > 1 ? undefined : x < 0 === y > 21 ? theme.grip : theme.metal;
      });
    }
    piece.ball([0, 21, 2], 3.4, theme.gem);
  });
