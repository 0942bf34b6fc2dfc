import type { Point, VoxelGrid } from '../voxels/grid';

/** A part of the picture, in shares of its width and height. */
export type Frame = readonly [left: number, top: number, width: number, height: number];

/** Angles are in degrees. At a yaw and pitch of 0 the grid's front faces the viewer. */
export interface View {
  yaw: number;
  pitch: number;
  /** Clockwise, in the picture's plane. */
  roll?: number;
  /** The grid is scaled to fit this, which may reach past the picture for a close-up. */
  frame: Frame;
}

/** An orthographic projection: a point lands at `origin + dot(point, across)`, `origin + dot(point, down)`. */
export interface Camera {
  across: Point;
  down: Point;
  originX: number;
  originY: number;
  /** Pixels along one cell's edge. */
  scale: number;
  toViewer: Point;
  toSun: Point;
}

export function dot(vector: Point, x: number, y: number, z: number): number {
  return vector[0] * x + vector[1] * y + vector[2] * z;
}

/** How far a subject reaches along a direction. */
export interface Extent {
  size: number;
  middle: number;
}

export function aimCamera(grid: VoxelGrid, view: View, width: number, height: number): Camera {
  return aimAt((direction) => extent(grid, direction), view, width, height);
}

export function aimAt(
  measure: (direction: Point) => Extent,
  view: View,
  width: number,
  height: number,
): Camera {
  const [yaw, pitch, roll] = [radians(view.yaw), radians(view.pitch), radians(view.roll ?? 0)];
  const level: Point = [Math.sin(yaw), 0, Math.cos(yaw)];
  const right: Point = [Math.cos(yaw), 0, -Math.sin(yaw)];
  const below = combine(level, Math.sin(pitch), [0, 1, 0], -Math.cos(pitch));
  const across = combine(right, Math.cos(roll), below, -Math.sin(roll));
  const down = combine(right, Math.sin(roll), below, Math.cos(roll));

  const [horizontal, vertical] = [measure(across), measure(down)];
  const [left, top, frameWidth, frameHeight] = view.frame;
  const scale = Math.min((frameWidth * width) / horizontal.size, (frameHeight * height) / vertical.size);
  const sunward = combine(level, 0.62, right, view.yaw < 0 ? 0.5 : -0.5);
  return {
    across: combine(across, scale, across, 0),
    down: combine(down, scale, down, 0),
    originX: (left + frameWidth / 2) * width - horizontal.middle * scale,
    originY: (top + frameHeight / 2) * height - vertical.middle * scale,
    scale,
    toViewer: combine(level, Math.cos(pitch), [0, 1, 0], Math.sin(pitch)),
    toSun: [sunward[0], 0.8, sunward[2]],
  };
}

function extent(grid: VoxelGrid, direction: Point): Extent {
  let [least, most] = [Infinity, -Infinity];
  grid.forEachFilled((x, y, z) => {
    const position = dot(direction, x + 0.5, y + 0.5, z + 0.5);
    if (position < least) least = position;
    if (position > most) most = position;
  });
  if (least > most) return { size: 1, middle: 0 };
  const cellSize = Math.abs(direction[0]) + Math.abs(direction[1]) + Math.abs(direction[2]);
  return { size: most - least + cellSize, middle: (least + most) / 2 };
}

function combine(first: Point, firstWeight: number, second: Point, secondWeight: number): Point {
  const along = (axis: 0 | 1 | 2): number => first[axis] * firstWeight + second[axis] * secondWeight;
  return [along(0), along(1), along(2)];
}

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}
