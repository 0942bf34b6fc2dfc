import sharp from 'sharp';
import { expect, test } from 'vitest';
import { VoxelGrid } from '../voxels/grid';
import { renderPicture } from './render-picture';

const backdrop = { top: '#000000', bottom: '#000000', halo: '#000000', scenery: 'tiles' } as const;

function render(paints, view) {
  const grid = new VoxelGrid(1, 1, paints.length);
  paints.forEach((paint, z) => grid.set(0, 0, z, paint));
  const subjects = [{ grid, frame: [0.25, 0.25, 0.5, 0.5], ...view }];
  return renderPicture({ subjects, backdrop, seed: 1, width: 200, height: 200 });
}

async function pixel(picture, left, top) {
  const [red, green, blue] = await sharp(await picture)
    .extract({ left, top, width: 1, height: 1 })
    .raw()
    .toBuffer();
  return { red, green, blue };
}

test('the nearer cell hides the farther one, from the front and from behind', async () => {
  const front = await pixel(render(['#0000ff', '#ff0000'], { yaw: 0, pitch: 0 }), 100, 100);
  const back = await pixel(render(['#0000ff', '#ff0000'], { yaw: 180, pitch: 0 }), 100, 100);
  expect(front.red).toBeGreaterThan(front.blue + 150);
  expect(back.blue).toBeGreaterThan(back.red + 150);
});

test('a cube is brightest on top and darkest on the side away from the sun', async () => {
  const picture = render(['#909090'], { yaw: 45, pitch: 30 });
  const [top, left, right] = await Promise.all([
    pixel(picture, 100, 72),
    pixel(picture, 78, 112),
    pixel(picture, 122, 112),
  ]);
  expect(top.green).toBeGreaterThan(left.green);
  expect(left.green).toBeGreaterThan(right.green);
});

test('only a glowing cell lights what is beside it', async () => {
  const view = { yaw: 0, pitch: 0 };
  expect((await pixel(render(['#ff8000'], view), 30, 100)).red).toBeLessThan(5);
  expect((await pixel(render(['#ff8000*'], view), 30, 100)).red).toBeGreaterThan(30);
});

test('an empty grid leaves the backdrop, at the size asked for', async () => {
  const picture = await render([null], { yaw: 45, pitch: 30 });
  expect(await sharp(picture).metadata()).toMatchObject({ format: 'jpeg', width: 200, height: 200 });
  expect(await pixel(picture, 100, 100)).toEqual({ red: 0, green: 0, blue: 0 });
});

test('one scene always gives the same bytes', async () => {
  const scene = () => render(['oak_leaves', 'glowstone'], { yaw: 30, pitch: 20, castsShadow: true });
  expect(await scene()).toEqual(await scene());
});
