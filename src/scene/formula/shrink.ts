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

const SPLITS_PER_FACE = 80;
/** As a share of the box. The result is padded by a tenth of it, so that no surface lies in a face. */
const FINEST_CELL = 1 / 50;

/** Finds smaller boxes for solids. Past its allowance, as in a scene of many formulas, it gives them back unchanged. */
export class Shrinker {
  private readonly evaluator = new Evaluator<Range>(RANGE_MACHINE);

  constructor(private readonly allowedSteps: number) {}

  /** A box outside which the formula is above zero, within the given one; or nothing, if it is so everywhere. */
  shrink(formula: Formula, min: Vec3, max: Vec3): Hull | undefined {
    const sizes = max.map((most, axis) => most - min[axis]);
    const cells: Cell[] = [min.map((least, axis) => [least, max[axis]])];
    const reach = (cell: Cell, axis: number, side: number): number => (2 * side - 1) * cell[axis][side];

    for (let face = 0; face < 6; face++) {
      const [axis, side] = [face >> 1, face & 1];
      const isNearer = (a: Cell, b: Cell): boolean => reach(a, axis, side) >= reach(b, axis, side);
      for (let split = 0; split < SPLITS_PER_FACE && this.evaluator.totalSteps < this.allowedSteps; split++) {
        const outermost = cells.reduce((best, cell) => (isNearer(cell, best) ? cell : best));
        const shares = outermost.map(([least, most], along) => (most - least) / sizes[along]);
        const widest = Math.max(...shares);
        if (!(widest > FINEST_CELL)) break;
        cells.splice(cells.indexOf(outermost), 1);
        const halves = halvesOf(outermost, shares[axis] === widest ? axis : shares.indexOf(widest));
        cells.push(...halves.filter((half) => this.mayBeSolid(formula, half)));
        if (cells.length === 0) return undefined;
      }
    }
    const ends = (axis: number, side: number): number[] =>
      cells.map((cell) => cell[axis][side] + ((2 * side - 1) * sizes[axis] * FINEST_CELL) / 10);
    const [x, y, z] = [0, 1, 2].map((axis) => [Math.min(...ends(axis, 0)), Math.max(...ends(axis, 1))]);
    return { min: [x[0], y[0], z[0]], max: [x[1], y[1], z[1]] };
  }

  private mayBeSolid(formula: Formula, cell: Cell): boolean {
    const value = this.evaluator.valueOf(formula, cell);
    return !((typeof value === 'number' ? value : value[0]) > 0);
  }
}

function halvesOf(cell: Cell, axis: number): Cell[] {
  const [least, most] = cell[axis];
  const middle = (least + most) / 2;
  return [cell.with(axis, [least, middle]), cell.with(axis, [middle, most])];
}
