import type { LineRefusal } from './orders';

/** Completes "Not delivered, because …". */
export const refusalReasons: Record<LineRefusal, string> = {
  owned: 'you already own it',
  'sold-out': 'it sold out before your payment arrived',
};
