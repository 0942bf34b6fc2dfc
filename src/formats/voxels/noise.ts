/** A number in [0, 1) that depends only on the three integers. */
export function hashNoise(x: number, y: number, z: number): number {
  let hash = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(z, 1440662683) + 1013904223;
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Rolling noise in [0, 1) with about one hill per unit. */
export function smoothNoise(x: number, z: number, seed: number): number {
  const [left, back] = [Math.floor(x), Math.floor(z)];
  const [across, along] = [ease(x - left), ease(z - back)];
  const row = (at: number): number =>
    hashNoise(left, seed, at) * (1 - across) + hashNoise(left + 1, seed, at) * across;
  return row(back) * (1 - along) + row(back + 1) * along;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
