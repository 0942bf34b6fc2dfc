import type { Config } from '@react-router/dev/config';

export default {
  ssr: true,
  buildDirectory: 'build/pages',
  future: {
    v8_viteEnvironmentApi: true,
    v8_trailingSlashAwareDataRequests: true,
    // Middleware keys the loaders' context by object identity, which the server and the page bundle do not share.
    v8_middleware: false,
    v8_splitRouteModules: false,
    v8_passThroughRequests: false,
  },
} satisfies Config;
