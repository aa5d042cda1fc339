import { needHeap } from '../runtime/heap';
import { type Matrix, mat4, productOf } from '../scene/matrix';
import { radians, type Vec3 } from '../scene/vector';
import * as check from './check';

const AXES: Record<string, Vec3> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };
const OWN_BYTES = 1000;

/** Something with a transform of its own. Each method gives a changed copy, and acts after those before it. */
export abstract class Movable {
  /** From its own space to that of what holds it. */
  readonly matrix: Matrix = mat4.identity([]);

  constructor() {
    needHeap('the model', OWN_BYTES);
  }

  move(offset: Vec3): this {
    return this.followedBy(mat4.fromTranslation([], check.vector('move: the offset', offset)));
  }

  /** About an axis through the origin, counter-clockwise as seen from the axis's tip. */
  rotate(axis: 'x' | 'y' | 'z' | Vec3, degrees: number): this {
    const name = 'rotate: the axis';
    const [x, y, z] =
      typeof axis === 'string' ? AXES[check.oneOf('x', 'y', 'z')(name, axis)] : check.direction(name, axis);
    const size = Math.hypot(x, y, z);
    const angle = radians(check.finite('rotate: the angle', degrees));
    return this.followedBy(mat4.fromRotation([], angle, [x / size, y / size, z / size]));
  }

  /** A negative factor mirrors. */
  scale(factor: number | Vec3): this {
    const name = 'scale: the factor';
    const factors = check.vector(name, typeof factor === 'number' ? [factor, factor, factor] : factor);
    if (factors.includes(0)) check.refuse(name, 'other than 0', factor);
    return this.followedBy(mat4.fromScaling([], factors));
  }

  /** By any affine matrix: 16 numbers, column after column. */
  transform(matrix: ArrayLike<number>): this {
    const name = 'transform: the matrix';
    const m = check.numbers(16)(name, matrix);
    if (m[3] !== 0 || m[7] !== 0 || m[11] !== 0 || m[15] !== 1 || mat4.determinant(m) === 0)
      check.refuse(name, 'one that can be inverted, with a last row of 0, 0, 0, 1', matrix);
    return this.followedBy(m);
  }

  protected changed(fields: object): this {
    needHeap('the model', OWN_BYTES);
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, fields);
  }

  private followedBy(next: Matrix): this {
    return this.changed({ matrix: productOf(next, this.matrix) });
  }
}
