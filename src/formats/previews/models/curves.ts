import Molang from 'molangjs/dist/molang.esm.js';
import { amountOf, type Axis } from '../vectors';
import type { Keyframe } from './rig';

/** Gives a keyframe's number or expression at a moment, or `fallback` where it has neither. */
export type Evaluate = (formula: unknown, time: number, fallback: number) => number;

const LONGEST_FORMULA = 1000;
const BISECTIONS = 16;

/** Molang is interpreted, never run as code. Its two ways of repeating work are refused. */
export function evaluator(variables: Record<string, string>): Evaluate {
  const isQuick = (formula: string): boolean =>
    formula.length <= LONGEST_FORMULA && !/loop|die_roll/i.test(formula.replace(/\s/g, ''));
  const molang = new Molang();
  molang.global_variables = Object.fromEntries(
    Object.entries(variables).filter(([, value]) => isQuick(value)),
  );
  const broken = new Set<string>();

  return (formula, time, fallback) => {
    if (typeof formula !== 'string' || !Number.isNaN(Number(formula))) return amountOf(formula, fallback);
    if (broken.has(formula) || !isQuick(formula)) return fallback;
    try {
      // A walk is driven by the distance covered, so the model is taken to be moving.
      const queries = {
        'query.anim_time': time,
        'query.life_time': time,
        'query.modified_distance_moved': time * 6,
        'query.modified_move_speed': 0.6,
      };
      return amountOf(molang.parse(formula, queries), fallback);
    } catch {
      broken.add(formula);
      return fallback;
    }
  };
}

/** `keyframes` are in order of time, and `read` gives one of their formulas' present value. */
export function valueAt(
  keyframes: Keyframe[],
  time: number,
  axis: Axis,
  read: (formula: unknown) => number,
): number {
  const next = keyframes.findIndex((keyframe) => keyframe.time > time);
  const [from, to] = [keyframes[next - 1], keyframes[next]];
  if (!to) return read(keyframes.at(-1)?.after[axis]);
  if (!from) return read(to.before[axis]);

  const [start, end] = [read(from.after[axis]), read(to.before[axis])];
  const span = to.time - from.time;
  const share = (time - from.time) / span;
  const uses = (interpolation: string): boolean =>
    from.interpolation === interpolation || to.interpolation === interpolation;
  if (from.interpolation === 'step') return start;
  if (uses('catmullrom')) {
    const earlier = read((keyframes[next - 2] ?? from).after[axis]);
    const later = read((keyframes[next + 1] ?? to).before[axis]);
    return bezier(start, start + (end - earlier) / 6, end - (later - start) / 6, end, share);
  }
  if (uses('bezier') && from.handles && to.handles) {
    const [{ right }, { left }] = [from.handles, to.handles];
    const progress = progressAt(share, right.time[axis] / span, 1 + left.time[axis] / span);
    return bezier(start, start + right.value[axis], end + left.value[axis], end, progress);
  }
  return start + (end - start) * share;
}

function bezier(start: number, first: number, second: number, end: number, progress: number): number {
  const rest = 1 - progress;
  return rest ** 3 * start + 3 * rest * progress * (rest * first + progress * second) + progress ** 3 * end;
}

/** How far along a curve with these two handles `share` of the time has passed. */
function progressAt(share: number, first: number, second: number): number {
  let [low, high] = [0, 1];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (bezier(0, first, second, 1, middle) < share) low = middle;
    else high = middle;
  }
  return low;
}
