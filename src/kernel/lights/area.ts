import { random } from '../math/random';
import { greater } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { keepVector } from '../patterns/kept';

/** Moves the middle point of a round grid off the centre, where it would have no direction. */
const OFF_CENTER = 0.001;

/** See `LampArea` in the scene model. */
@unmanaged
export class Area {
  across!: Vec3;
  along!: Vec3;
  /** From one point to the next, as a share of the side; 0 if there is only one. */
  columnStep: f64 = 0;
  rowStep: f64 = 0;
  columns: i32 = 0;
  rows: i32 = 0;
  leastSplits: i32 = 0;
  jitters: bool = false;
  isRound: bool = false;
  turns: bool = false;
  lightsWhole: bool = false;

  /** The area as it is for a point that sees the lamp in this direction. */
  facing(direction: Vec3): Area {
    if (!this.turns) return this;
    const turned = borrow<Area>();
    memory.copy(changetype<usize>(turned), changetype<usize>(this), offsetof<Area>());
    const size = this.across.length();
    const across = direction.cross(abs(direction.z) > 0.99 ? vec3(0, 1, 0) : vec3(0, 0, 1)).unit();
    turned.across = across.times(size);
    turned.along = direction.cross(across).times(size);
    return turned;
  }

  @inline gridPoint(center: Vec3, column: i32, row: i32): Vec3 {
    let u = this.shareAt(column, this.columnStep);
    let v = this.shareAt(row, this.rowStep);
    if (this.isRound) {
      u += OFF_CENTER;
      v += OFF_CENTER;
      const shrink = greater(abs(u), abs(v)) / sqrt(u * u + v * v);
      u *= shrink;
      v *= shrink;
    }
    return this.pointAt(center, u, v);
  }

  /** A corner of a parallelogram that holds every point of the grid. */
  corner(center: Vec3, index: i32): Vec3 {
    const u = this.reachOf(this.columnStep);
    const v = this.reachOf(this.rowStep);
    return this.pointAt(center, index & 1 ? u : -u, index & 2 ? v : -v);
  }

  @inline private pointAt(center: Vec3, u: f64, v: f64): Vec3 {
    const across = this.across;
    const along = this.along;
    return vec3(
      center.x + across.x * u + along.x * v,
      center.y + across.y * u + along.y * v,
      center.z + across.z * u + along.z * v,
    );
  }

  @inline private shareAt(index: i32, step: f64): f64 {
    return step > 0 ? (index + (this.jitters ? random() - 0.5 : 0)) * step - 0.5 : 0;
  }

  @inline private reachOf(step: f64): f64 {
    return step > 0 ? 0.5 + OFF_CENTER + (this.jitters ? 0.5 * step : 0) : 0;
  }
}

/** `sides` holds two vectors. */
export function createArea(
  sides: usize,
  columns: i32,
  rows: i32,
  leastSplits: i32,
  jitters: bool,
  isRound: bool,
  turns: bool,
  lightsWhole: bool,
): usize {
  const area = create<Area>();
  area.across = keepVector(sides, 0);
  area.along = keepVector(sides, 1);
  area.columns = columns;
  area.rows = rows;
  if (columns > 1) area.columnStep = 1.0 / (columns - 1);
  if (rows > 1) area.rowStep = 1.0 / (rows - 1);
  area.leastSplits = leastSplits;
  area.jitters = jitters;
  area.isRound = isRound;
  area.turns = turns;
  area.lightsWhole = lightsWhole;
  return changetype<usize>(area);
}
