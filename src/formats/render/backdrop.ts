import { hashNoise, smoothNoise } from '../voxels/noise';
import { darker, lighter, toRgb, type Color } from '../voxels/paint';
import type { Wash } from './canvas';

export interface Backdrop {
  top: Color;
  bottom: Color;
  /** The light behind the subject. */
  halo: Color;
  scenery: 'clouds' | 'stars' | 'sparks' | 'tiles';
}

export function paintBackdrop(wash: Wash, backdrop: Backdrop, seed: number): void {
  paintSky(wash, backdrop);
  if (backdrop.scenery === 'tiles') return paintTiles(wash, backdrop, seed);
  if (backdrop.scenery === 'clouds') paintClouds(wash, seed);
  else paintSpecks(wash, backdrop, seed);
  if (backdrop.scenery !== 'sparks') paintHills(wash, backdrop, seed);
}

function paintSky(wash: Wash, backdrop: Backdrop): void {
  const [top, bottom, halo] = [toRgb(backdrop.top), toRgb(backdrop.bottom), toRgb(backdrop.halo)];
  let index = 0;
  for (let row = 0; row < wash.height; row++) {
    const down = row / wash.height;
    const sky = top.map((value, channel) => value + ((bottom[channel] ?? 0) - value) * down);
    for (let column = 0; column < wash.width; column++) {
      const across = column / wash.width - 0.5;
      const falloff = 1 + across * across * 7 + (down - 0.45) * (down - 0.45) * 4;
      const share = 0.72 / (falloff * falloff * falloff);
      for (let channel = 0; channel < 3; channel++) {
        wash.values[index++] = (sky[channel] ?? 0) * (1 - share) + (halo[channel] ?? 0) * share;
      }
    }
  }
}

type Rectangle = readonly [left: number, top: number, width: number, height: number];

function paintRectangle(
  wash: Wash,
  [left, top, width, height]: Rectangle,
  color: Color,
  share: number,
): void {
  const rgb = toRgb(color);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) wash.tint(left + column, top + row, rgb, share);
  }
}

function paintClouds(wash: Wash, seed: number): void {
  for (let cloud = 0; cloud < 8; cloud++) {
    const left = ((cloud + hashNoise(cloud, seed, 1)) / 8) * wash.width - 20;
    const top = (0.06 + hashNoise(cloud, seed, 2) * 0.5) * wash.height;
    const width = 20 + hashNoise(cloud, seed, 3) * 30;
    const share = 0.12 + width / 250;
    paintRectangle(wash, [left, top, width, 5], '#ffffff', share);
    paintRectangle(wash, [left + width * 0.2, top - 4, width * 0.5, 4], '#ffffff', share);
  }
}

function paintSpecks(wash: Wash, { halo, scenery }: Backdrop, seed: number): void {
  for (let speck = 0; speck < 70; speck++) {
    const size = scenery === 'stars' ? 1 : 1 + Math.floor(hashNoise(speck, seed, 3) ** 4 * 7);
    const left = hashNoise(speck, seed, 1) * wash.width;
    const top = hashNoise(speck, seed, 2) * wash.height;
    const share = (0.15 + hashNoise(speck, seed, 4) * 0.6) / size;
    paintRectangle(wash, [left, top, size, size], lighter(halo, 0.5), share);
  }
}

function paintHills(wash: Wash, { top }: Backdrop, seed: number): void {
  for (const [ridge, step] of [4, 6, 9].entries()) {
    for (let left = 0; left < wash.width; left += step) {
      const rise = 0.42 - ridge * 0.13 - smoothNoise(left / 38, ridge * 3, seed) * 0.2;
      const height = Math.round((rise * wash.height) / 3) * 3;
      paintRectangle(wash, [left, wash.height - height, step, height], darker(top, 0.25), 0.17);
    }
  }
}

function paintTiles(wash: Wash, { halo }: Backdrop, seed: number): void {
  const size = 20;
  for (let top = 0; top < wash.height; top += size) {
    for (let left = 0; left < wash.width; left += size) {
      paintRectangle(wash, [left, top, size, size], halo, hashNoise(left, top, seed) ** 2 * 0.16);
    }
  }
}
