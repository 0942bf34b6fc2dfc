import type { Json } from '#platform/database/types';

declare module '#platform/database/types' {
  interface Tables {
    settings: { name: string; value: Json<unknown> };
  }
}
