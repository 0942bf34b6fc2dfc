import { expect, test } from 'vitest';
import { canBecome } from './transitions';

test.each(['pending', 'failed', 'expired'] as const)('a %s order can be paid but not refunded', (status) => {
  expect(canBecome(status, 'paid')).toBe(true);
  expect(canBecome(status, 'refunded')).toBe(false);
});

test.each(['pending', 'failed', 'expired', 'paid'] as const)('a paid order never becomes %s', (status) => {
  expect(canBecome('paid', status)).toBe(false);
});
