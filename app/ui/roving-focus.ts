import type { KeyboardEvent } from 'react';

const keysByAxis = { horizontal: ['ArrowLeft', 'ArrowRight'], vertical: ['ArrowUp', 'ArrowDown'] };

/** Moves the focus among a widget's items by arrow, Home and End keys, and gives the item that got it. */
export function moveFocus(
  event: KeyboardEvent<HTMLElement>,
  selector: string,
  axis: keyof typeof keysByAxis,
): HTMLElement | undefined {
  const items = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const current = items.findIndex((item) => item === document.activeElement);
  const [previousKey, nextKey] = keysByAxis[axis];
  let target: HTMLElement | undefined;
  if (event.key === previousKey) target = items.at(Math.max(current, 0) - 1);
  if (event.key === nextKey) target = items[(current + 1) % items.length];
  if (event.key === 'Home') target = items[0];
  if (event.key === 'End') target = items.at(-1);
  if (target) event.preventDefault();
  target?.focus();
  return target;
}
