import { reactRouter } from '@react-router/dev/vite';
import { defineConfig } from 'vite';

export default defineConfig(({ command }) => ({
  plugins: [reactRouter()],
  resolve: { tsconfigPaths: true },
  // Inlined files would be data: addresses, which the Content-Security-Policy refuses for fonts.
  build: { assetsInlineLimit: 0, reportCompressedSize: false },
  // The built pages carry their own libraries, so an installed shop needs none of the interface's packages.
  ssr: command === 'build' ? { noExternal: true } : {},
  define: command === 'build' ? { 'process.env.NODE_ENV': '"production"' } : {},
}));
