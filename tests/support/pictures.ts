import sharp from 'sharp';

export function makePicture({ width = 640, height = 360, color = '#e8822c' } = {}) {
  return sharp({ create: { width, height, channels: 3, background: color } })
    .png()
    .toBuffer();
}
