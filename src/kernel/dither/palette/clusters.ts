// Groups points by cutting the group with the most squared error in two, again and again.
import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
import { add, dot, firstLane, mul, mulAdd, splat, spreadLeast, sub } from '../common/vector';

@unmanaged
export class Point {
  position!: v128;
  weight!: f32;
  /** The sample that it stands for. */
  sample!: i32;
}

/** The points from `start` to `end - 1`. */
@unmanaged
export class Cluster {
  mean!: v128;
  /** The weighted squared error along each axis. */
  spread!: v128;
  weight!: f32;
  error!: f32;
  start!: i32;
  end!: i32;
}

@unmanaged
export class Clusters {
  points!: List<Point>;
  pointCount!: i32;
  items!: List<Cluster>;
  count!: i32;

  addPoint(position: v128, weight: f32, sample: i32): void {
    const point = this.points.at(this.pointCount++);
    point.position = position;
    point.weight = weight;
    point.sample = sample;
  }

  /** Gives fewer clusters than wanted if there are fewer distinct points. */
  split(wanted: i32): void {
    this.items = createList<Cluster>(wanted);
    this.count = min(1, this.pointCount);
    if (this.count > 0) this.measure(this.items.at(0), 0, this.pointCount);
    while (this.count < wanted) {
      let worst: f32 = 0;
      for (let index = 0; index < this.count; index++) worst = max(worst, this.items.at(index).error);
      if (worst === 0) return;
      // Cutting all that are nearly the worst saves keeping a heap.
      for (let index = 0, count = this.count; index < count && this.count < wanted; index++) {
        if (this.items.at(index).error >= worst * 0.7) this.cut(this.items.at(index));
      }
    }
  }

  /** Cuts at the mean, across the axis of most error. */
  private cut(cluster: Cluster): void {
    const negated = f32x4.neg(cluster.spread);
    const axisBit = 1 << ctz(i32x4.bitmask(f32x4.eq(negated, spreadLeast(negated))));
    const start = cluster.start;
    const end = cluster.end;
    let middle = start;
    for (let index = start; index < end; index++) {
      const isBelow = (i32x4.bitmask(f32x4.lt(this.points.at(index).position, cluster.mean)) & axisBit) !== 0;
      swap(this.points.at(index), this.points.at(middle));
      middle += i32(isBelow);
    }
    if (middle === start || middle === end) {
      cluster.error = 0;
      return;
    }
    this.measure(cluster, start, middle);
    this.measure(this.items.at(this.count++), middle, end);
  }

  private measure(cluster: Cluster, start: i32, end: i32): void {
    // Sums are taken from the first point, so that equal points have no error at all.
    const origin = this.points.at(start).position;
    let sum = splat(0);
    let squares = splat(0);
    let weight = splat(0);
    for (let index = start; index < end; index++) {
      const point = this.points.at(index);
      const offset = sub(point.position, origin);
      const weighted = mul(offset, splat(point.weight));
      sum = add(sum, weighted);
      squares = mulAdd(weighted, offset, squares);
      weight = add(weight, splat(point.weight));
    }
    const meanOffset = f32x4.div(sum, weight);
    cluster.mean = add(origin, meanOffset);
    cluster.spread = f32x4.abs(sub(squares, mul(sum, meanOffset)));
    cluster.weight = firstLane(weight);
    cluster.error = dot(cluster.spread, splat(1));
    cluster.start = start;
    cluster.end = end;
  }
}

function swap(a: Point, b: Point): void {
  const position = a.position;
  const weight = a.weight;
  const sample = a.sample;
  a.position = b.position;
  a.weight = b.weight;
  a.sample = b.sample;
  b.position = position;
  b.weight = weight;
  b.sample = sample;
}

export function createClusters(mostPoints: i32): Clusters {
  const clusters = create<Clusters>();
  clusters.points = createList<Point>(mostPoints);
  return clusters;
}
