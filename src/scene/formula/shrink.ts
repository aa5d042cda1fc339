import type { Vec3 } from '../vector';
import { Evaluator } from './evaluate';
import type { Formula } from './formula';
import { RANGE_MACHINE, type Range } from './ranges';

export interface Hull {
  min: Vec3;
  max: Vec3;
}

/** A range along each axis. */
type Cell = readonly Range[];

/** The thickness of the thinnest slab that is shaved off a face is the box's, halved so many times. */
const SHAVINGS = 6;
/** How many times a slab may be halved across, since ranges are tighter over smaller cells. */
const CROSS_SPLITS = 2;
/** As a share of the box, so that no surface lies in a face that has moved. */
const PADDING = 1 / 500;

/** Finds smaller boxes for solids. Past its allowance, as in a scene of many formulas, it leaves them as they are. */
export class Shrinker {
  private readonly evaluator = new Evaluator<Range>(RANGE_MACHINE);

  constructor(private readonly allowedSteps: number) {}

  /** A box outside which the formula is above zero, within the given one; or nothing, if it is so everywhere. */
  shrink(formula: Formula, min: Vec3, max: Vec3): Hull | undefined {
    const box = min.map((least, axis): Range => [least, max[axis]]);
    if (this.isEmpty(formula, box, 0, 0)) return undefined;
    for (let face = 0; face < 6; face++) {
      const [axis, isLow] = [face >> 1, face % 2 === 0];
      const size = box[axis][1] - box[axis][0];
      for (let shaving = 1; shaving <= SHAVINGS; shaving++) {
        const [least, most] = box[axis];
        const cut = isLow ? least + size / 2 ** shaving : most - size / 2 ** shaving;
        const [below, above]: Range[] = [
          [least, cut],
          [cut, most],
        ];
        if (this.isEmpty(formula, box.with(axis, isLow ? below : above), axis, CROSS_SPLITS))
          box[axis] = isLow ? above : below;
      }
    }
    const [x, y, z] = box.map(([least, most], axis) => {
      const padding = (max[axis] - min[axis]) * PADDING;
      return [Math.max(least - padding, min[axis]), Math.min(most + padding, max[axis])];
    });
    return { min: [x[0], y[0], z[0]], max: [x[1], y[1], z[1]] };
  }

  /** Whether the formula is sure to be above zero all through a slab that is thin along `axis`. */
  private isEmpty(formula: Formula, cell: Cell, axis: number, splits: number): boolean {
    if (this.evaluator.totalSteps >= this.allowedSteps) return false;
    const value = this.evaluator.valueOf(formula, cell);
    if ((typeof value === 'number' ? value : value[0]) > 0) return true;
    if (splits === 0) return false;
    const across = (axis + 1 + (splits % 2)) % 3;
    const [least, most] = cell[across];
    const middle = (least + most) / 2;
    return (
      this.isEmpty(formula, cell.with(across, [least, middle]), axis, splits - 1) &&
      this.isEmpty(formula, cell.with(across, [middle, most]), axis, splits - 1)
    );
  }
}
