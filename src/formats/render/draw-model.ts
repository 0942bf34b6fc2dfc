import {
  UNTEXTURED,
  type Joint,
  type ModelScene,
  type SceneTexture,
  type Vector,
} from '#contracts/preview-scene';
import { add, rotate, subtract } from '../previews/vectors';
import { toRgb } from '../voxels/paint';
import { aimAt, dot, type Camera, type Extent, type View } from './camera';
import type { Canvas } from './canvas';

interface Corner {
  point: Vector;
  u: number;
  v: number;
}

interface Triangle {
  corners: readonly [Corner, Corner, Corner];
  texture: SceneTexture;
}

const plain: SceneTexture = { width: 1, height: 1, pixels: Uint8Array.of(...toRgb(UNTEXTURED), 255) };
const LEAST_ALPHA = 26;

/** Draws a model at rest. Its faces may cross, so unlike a grid it needs a depth buffer. */
export function drawModel(canvas: Canvas, scene: ModelScene, view: View): void {
  const triangles = trianglesOf(scene);
  const camera = aimAt((direction) => extentOf(triangles, direction), view, canvas.width, canvas.height);
  const depths = new Float32Array(canvas.width * canvas.height).fill(-Infinity);
  for (const triangle of triangles) {
    const normal = normalOf(triangle);
    const facing = Math.sign(dot(camera.toViewer, ...normal));
    if (facing > 0 || (facing < 0 && scene.isDoubleSided)) {
      const brightness = 0.66 + Math.max(0, facing * dot(camera.toSun, ...normal)) * 0.5;
      fill(canvas, depths, camera, triangle, brightness);
    }
  }
}

function trianglesOf({ joints, surfaces, textures }: ModelScene): Triangle[] {
  return surfaces.flatMap(({ joint, texture: textureIndex, positions, uvs }) => {
    const texture = textures[textureIndex ?? -1] ?? plain;
    const corner = (index: number): Corner => {
      const [x = 0, y = 0, z = 0] = positions.subarray(index * 3);
      return { point: atRest([x, y, z], joint, joints), u: uvs[index * 2] ?? 0, v: uvs[index * 2 + 1] ?? 0 };
    };
    const triangles: Triangle[] = [];
    for (let start = 0; start < positions.length / 3; start += 4) {
      const [first, third] = [corner(start), corner(start + 2)];
      triangles.push(
        { corners: [first, corner(start + 1), third], texture },
        { corners: [first, third, corner(start + 3)], texture },
      );
    }
    return triangles;
  });
}

function atRest(point: Vector, jointIndex: number, joints: Joint[]): Vector {
  let placed = point;
  for (let joint = joints[jointIndex]; joint; joint = joints[joint.parent ?? -1]) {
    placed = add(rotate(placed, joint.rotation), joint.position);
  }
  return placed;
}

function extentOf(triangles: Triangle[], direction: Vector): Extent {
  let [least, most] = [Infinity, -Infinity];
  for (const { corners } of triangles) {
    for (const { point } of corners) {
      least = Math.min(least, dot(direction, ...point));
      most = Math.max(most, dot(direction, ...point));
    }
  }
  return { size: most - least || 1, middle: (least + most) / 2 };
}

function normalOf({ corners: [first, second, third] }: Triangle): Vector {
  const [[ax, ay, az], [bx, by, bz]] = [
    subtract(second.point, first.point),
    subtract(third.point, first.point),
  ];
  const [x, y, z] = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

function fill(
  canvas: Canvas,
  depths: Float32Array,
  camera: Camera,
  { corners, texture }: Triangle,
  brightness: number,
): void {
  const project = ({ point, u, v }: Corner): Record<'x' | 'y' | 'depth' | 'u' | 'v', number> => ({
    x: camera.originX + dot(camera.across, ...point),
    y: camera.originY + dot(camera.down, ...point),
    depth: dot(camera.toViewer, ...point),
    u: u * texture.width,
    v: v * texture.height,
  });
  const [a, b, c] = [project(corners[0]), project(corners[1]), project(corners[2])];
  const perArea = 1 / ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const left = Math.max(0, Math.ceil(Math.min(a.x, b.x, c.x)));
  const right = Math.min(canvas.width - 1, Math.max(a.x, b.x, c.x));
  const bottom = Math.min(canvas.height - 1, Math.max(a.y, b.y, c.y));

  for (let y = Math.max(0, Math.ceil(Math.min(a.y, b.y, c.y))); y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const towardsB = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) * perArea;
      const towardsC = ((y - a.y) * (b.x - a.x) - (x - a.x) * (b.y - a.y)) * perArea;
      const towardsA = 1 - towardsB - towardsC;
      if (!(towardsA >= -1e-6 && towardsB >= -1e-6 && towardsC >= -1e-6)) continue;
      const pixel = y * canvas.width + x;
      const depth = a.depth * towardsA + b.depth * towardsB + c.depth * towardsC;
      if (depth <= (depths[pixel] ?? 0) + 1e-4) continue;
      const column = texelAt(a.u * towardsA + b.u * towardsB + c.u * towardsC, texture.width);
      const row = texelAt(a.v * towardsA + b.v * towardsB + c.v * towardsC, texture.height);
      const texel = (row * texture.width + column) * 4;
      if ((texture.pixels[texel + 3] ?? 0) < LEAST_ALPHA) continue;
      depths[pixel] = depth;
      canvas.covered[pixel] = 1;
      for (let channel = 0; channel < 3; channel++) {
        canvas.pixels[pixel * 3 + channel] = (texture.pixels[texel + channel] ?? 0) * brightness;
      }
    }
  }
}

function texelAt(position: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(position)));
}
