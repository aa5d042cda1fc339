// Patterns whose values are whole numbers, each of which picks one entry of a list.

import { fraction } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { FieldKind } from '../shared/pattern-kinds';
import { wholeOf } from './indices';
import { keepVector } from './kept';
import { Scatter } from './scatter';
import { newSource, Source } from './source';

const ROOT_3 = 1.7320508075688772;

/** Unit cubes. */
@unmanaged
export class Cubes extends Source {
  margin: f64 = 0;
  scatter!: Scatter;

  @inline parityAt(point: Vec3): f64 {
    const margin = this.margin;
    return wholeOf(floor(point.x + margin) + floor(point.y + margin) + floor(point.z + margin)) & 1;
  }

  randomAt(point: Vec3): f64 {
    const i = wholeOf(floor(point.x + this.margin));
    const j = wholeOf(floor(point.y + this.margin));
    return f32x4.extract_lane(this.scatter.pointIn(i, j, wholeOf(floor(point.z + this.margin))), 0);
  }
}

export function createCubes(kind: FieldKind, margin: f64, scatter: usize): usize {
  const cubes = newSource<Cubes>(kind);
  cubes.margin = margin;
  cubes.scatter = changetype<Scatter>(scatter);
  return changetype<usize>(cubes);
}

@unmanaged
export class Bricks extends Source {
  /** One over a brick's size. */
  density!: Vec3;
  mortar: f64 = 0;
  margin: f64 = 0;

  /** 0 in the mortar. Every other course is moved by half a brick. */
  valueAt(point: Vec3): f64 {
    const density = this.density;
    const mortar = this.mortar;
    const shift = mortar + this.margin;
    const courses = (point.y + shift) * density.y;
    if (fraction(courses) <= mortar * density.y) return 0;
    const stagger: f64 = fraction(courses / 2) > 0.5 ? 0.5 : 0;
    if (fraction((point.x + shift) * density.x + stagger) <= mortar * density.x) return 0;
    return fraction((point.z + shift) * density.z + 0.5 - stagger) <= mortar * density.z ? 0 : 1;
  }
}

export function createBricks(density: usize, mortar: f64, margin: f64): usize {
  const bricks = newSource<Bricks>(FieldKind.Brick);
  bricks.density = keepVector(density, 0);
  bricks.mortar = mortar;
  bricks.margin = margin;
  return changetype<usize>(bricks);
}

function modulo(x: f64, period: f64): f64 {
  return x - period * floor(x / period);
}

/** The centres of hexagons with unit sides lie on two rectangular grids. Their row gives one of three colours. */
export function hexagonAt(point: Vec3): f64 {
  const across = point.x * (1.0 / 3);
  const along = point.z * (1 / ROOT_3);
  const offCentreX = abs(across - nearest(across));
  const offCentreZ = abs(along - nearest(along));
  const isOnFirstGrid = 3 * offCentreX + offCentreZ < 1;
  return modulo(isOnFirstGrid ? nearest(along) : floor(along) + 2, 3);
}

/** Four colours, which go round each corner. */
export function squareAt(point: Vec3): f64 {
  const column = wholeOf(floor(point.x)) & 1;
  return 2 * column + ((wholeOf(floor(point.z)) & 1) ^ column);
}

/** Six colours, which go round the origin. Rows are mirrored in pairs. */
export function triangleAt(point: Vec3): f64 {
  const along = fraction(point.z * (1 / ROOT_3));
  const height = along < 0.5 ? along : 1 - along;
  const across = fraction(point.x);
  const turn = 2 * floor(point.x);
  const color = modulo(height >= across ? 1 + turn : height >= 1 - across ? 3 + turn : -turn, 6);
  return along < 0.5 ? color : 5 - color;
}
