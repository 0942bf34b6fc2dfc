export const usualScreen = {
  viewport: { width: 1440, height: 900 },
  // Drawing every frame of every fade is slow without a GPU. A test of motion turns it on.
  reducedMotion: 'reduce',
} as const;
