import type { Generated } from 'kysely';
import type { Json } from './types';

declare module './types' {
  interface Tables {
    shop: { onlyRow: Generated<boolean>; isDemo: boolean; createdAt: Date };
    idempotencyKeys: {
      userId: string;
      key: string;
      requestHash: string;
      attempt: string | null;
      heldUntil: Date | null;
      hasChanged: boolean;
      reply: Json<{ body?: unknown }> | null;
      createdAt: Date;
    };
  }
}
