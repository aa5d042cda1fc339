// Where a node's triangles have much the same box, the slab test passes them all. The sieve tests the four at once, in
// single precision and with a margin, so that only likely hits reach the exact test.

import { Vec3 } from '../math/vec3';
import { allocate } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { ShapeKind } from '../shapes/shape';
import { areaVector, Triangle } from '../shapes/triangle';
import { isLeaf, Node, shapeOf } from './node';
import { SlabRay } from './slab-test';

/** Well above the rounding error of the test, as a share of the lengths in it. */
const MARGIN: f64 = 2e-6;
/** Keeps the products of the test within the range of single precision. */
const SHORTEST_EDGE = 1e-12;
const LONGEST_REACH = 1e12;

/** Four triangles as columns: a corner, the two edges from it, and their cross product. */
@unmanaged
export class Sieve {
  cornerX: v128 = f32x4.splat(0);
  cornerY: v128 = f32x4.splat(0);
  cornerZ: v128 = f32x4.splat(0);
  firstX: v128 = f32x4.splat(0);
  firstY: v128 = f32x4.splat(0);
  firstZ: v128 = f32x4.splat(0);
  secondX: v128 = f32x4.splat(0);
  secondY: v128 = f32x4.splat(0);
  secondZ: v128 = f32x4.splat(0);
  normalX: v128 = f32x4.splat(0);
  normalY: v128 = f32x4.splat(0);
  normalZ: v128 = f32x4.splat(0);
  /** The margin is the first, and the second for each unit of distance to the ray's origin. */
  margin: v128 = f32x4.splat(0);
  marginPerUnit: v128 = f32x4.splat(0);

  /** A bit for each child that the ray's line may meet (Möller and Trumbore, 1997). Empty columns pass. */
  @inline test(slabRay: SlabRay, ray: Ray): i32 {
    const x = f32x4.splat(<f32>ray.directionX);
    const y = f32x4.splat(<f32>ray.directionY);
    const z = f32x4.splat(<f32>ray.directionZ);
    const toX = f32x4.sub(this.cornerX, slabRay.originX);
    const toY = f32x4.sub(this.cornerY, slabRay.originY);
    const toZ = f32x4.sub(this.cornerZ, slabRay.originZ);
    const swingX = f32x4.sub(f32x4.mul(toY, z), f32x4.mul(toZ, y));
    const swingY = f32x4.sub(f32x4.mul(toZ, x), f32x4.mul(toX, z));
    const swingZ = f32x4.sub(f32x4.mul(toX, y), f32x4.mul(toY, x));

    // The three corners' weights, which have one sign inside the triangle.
    const second = dot(swingX, swingY, swingZ, this.secondX, this.secondY, this.secondZ);
    const third = f32x4.neg(dot(swingX, swingY, swingZ, this.firstX, this.firstY, this.firstZ));
    const first = f32x4.sub(dot(x, y, z, this.normalX, this.normalY, this.normalZ), f32x4.add(second, third));
    const distance = f32x4.add(f32x4.add(f32x4.abs(toX), f32x4.abs(toY)), f32x4.abs(toZ));
    const margin = f32x4.add(this.margin, f32x4.mul(this.marginPerUnit, distance));
    const isPositive = f32x4.gt(f32x4.pmax(f32x4.pmax(second, third), first), margin);
    const isNegative = f32x4.lt(f32x4.pmin(f32x4.pmin(second, third), first), f32x4.neg(margin));
    return ~i32x4.bitmask(v128.and(isPositive, isNegative));
  }

  setTriangle(place: i32, triangle: Triangle): void {
    const corner = triangle.corner(0);
    const first = triangle.corner(1).minus(corner);
    const second = triangle.corner(2).minus(corner);
    const edges = first.length() + second.length();
    const reach = corner.length() + edges;
    if (edges < SHORTEST_EDGE || reach > LONGEST_REACH) return;
    const lane = changetype<usize>(this) + <usize>place * sizeof<f32>();
    storeColumns(lane + offsetof<Sieve>('cornerX'), corner);
    storeColumns(lane + offsetof<Sieve>('firstX'), first);
    storeColumns(lane + offsetof<Sieve>('secondX'), second);
    storeColumns(
      lane + offsetof<Sieve>('normalX'),
      areaVector(corner, triangle.corner(1), triangle.corner(2)),
    );
    store<f32>(lane, <f32>(MARGIN * edges * reach), offsetof<Sieve>('margin'));
    store<f32>(lane, <f32>(MARGIN * edges), offsetof<Sieve>('marginPerUnit'));
  }
}

function dot(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return f32x4.add(f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by)), f32x4.mul(az, bz));
}

function storeColumns(lane: usize, vector: Vec3): void {
  for (let axis: usize = 0; axis < 3; axis++)
    store<f32>(lane + axis * sizeof<v128>(), <f32>vector.along(axis));
}

/** Null unless at least two of the node's children are triangles. */
export function sieveFor(node: Node): Sieve | null {
  let count = 0;
  for (let place = 0; place < 4; place++) count += i32(isTriangle(node.child(place)));
  if (count < 2) return null;
  const mark = markScratch();
  const sieve = changetype<Sieve>(allocate(offsetof<Sieve>()));
  for (let place = 0; place < 4; place++) {
    if (isTriangle(node.child(place)))
      sieve.setTriangle(place, changetype<Triangle>(shapeOf(node.child(place))));
  }
  releaseScratch(mark);
  return sieve;
}

function isTriangle(child: usize): bool {
  return isLeaf(child) && <ShapeKind>shapeOf(child).kind === ShapeKind.Triangle;
}
