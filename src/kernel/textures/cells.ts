// Patterns that cut space into boxes.

import { fraction } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { createPattern, Pattern, PatternKind } from './pattern';

/** Rounds away a hit point's last digits, so that a floor lying exactly on a boundary does not speckle. */
function steady(cells: f64): f64 {
  const steps = 268435456.0;
  return nearest(cells * steps) / steps;
}

@unmanaged
export class Checker extends Pattern {
  sizeX: f64 = 0;
  sizeY: f64 = 0;
  sizeZ: f64 = 0;

  valueAt(point: Vec3): f64 {
    const cells =
      cellNumber(point.x, this.sizeX) + cellNumber(point.y, this.sizeY) + cellNumber(point.z, this.sizeZ);
    return 2 * fraction(cells / 2);
  }
}

function cellNumber(coordinate: f64, size: f64): f64 {
  if (size === 0) return 0;
  const cells = steady(coordinate / size);
  return trunc(cells >= 0 ? cells : 1 - cells);
}

export function createChecker(sizeX: f64, sizeY: f64, sizeZ: f64): usize {
  const checker = createPattern<Checker>(PatternKind.Checker);
  checker.sizeX = sizeX;
  checker.sizeY = sizeY;
  checker.sizeZ = sizeZ;
  return changetype<usize>(checker);
}

@unmanaged
export class Brick extends Pattern {
  sizeX: f64 = 0;
  sizeY: f64 = 0;
  sizeZ: f64 = 0;
  jointWidth: f64 = 0;

  valueAt(point: Vec3): f64 {
    const shift = fraction(steady(point.y / this.sizeY) / 2) > 0.5 ? 0.5 : 0.0;
    const isJoint =
      this.isJoint(point.y, this.sizeY, 0) ||
      this.isJoint(point.x, this.sizeX, shift) ||
      this.isJoint(point.z, this.sizeZ, 0.5 - shift);
    return isJoint ? 1 : 0;
  }

  @inline isJoint(coordinate: f64, size: f64, shift: f64): bool {
    return fraction(steady(coordinate / size) + shift) <= steady(this.jointWidth / size);
  }
}

export function createBrick(sizeX: f64, sizeY: f64, sizeZ: f64, jointWidth: f64): usize {
  const brick = createPattern<Brick>(PatternKind.Brick);
  brick.sizeX = sizeX;
  brick.sizeY = sizeY;
  brick.sizeZ = sizeZ;
  brick.jointWidth = jointWidth;
  return changetype<usize>(brick);
}
