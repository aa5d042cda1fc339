// Turns samples into the clusters that a palette is fitted to. See `createNearestFit` for their coordinates.
import { bytesOf } from '../common/color';
import { Registers } from '../common/registers';
import { dot, firstLane, mul, splat, spreadLeast, sub } from '../common/vector';
import { Clusters, createClusters } from './clusters';
import { BORDER, Samples } from './samples';

/** Farther than any two colours are apart. */
const NO_CEILING: f32 = 500;
/** A register also helps the pixels that follow the one that loads it. */
const CEILING_GAIN: f32 = 1.5;

export const NO_REGISTER = -1;

/** A group of similar pixels, and the two registers that show it best. */
@unmanaged
export class Cell {
  position!: v128;
  weight!: f32;
  /** The squared error that these pixels can have without any register. */
  ceiling!: f32;
  nearest!: i32;
  nearestError!: f32;
  second!: i32;
  secondError!: f32;

  @inline
  consider(register: i32, error: f32): void {
    if (error >= this.secondError) return;
    const isNearest = error < this.nearestError;
    this.second = isNearest ? this.nearest : register;
    this.secondError = isNearest ? this.nearestError : error;
    if (!isNearest) return;
    this.nearest = register;
    this.nearestError = error;
  }
}

export function clusterColors(samples: Samples, scale: v128, count: i32): Clusters {
  const clusters = createClusters(samples.count);
  for (let index = 0; index < samples.count; index++) {
    const position = mul(bytesOf(samples.pixels.at(index)), scale);
    clusters.addPoint(f32x4.replace_lane(position, 3, NO_CEILING), samples.weights.at(index), index);
  }
  clusters.split(count);
  return clusters;
}

/** In HAM a register matters only to pixels that one modify cannot reach from their left neighbour. */
export function clusterHamEdges(samples: Samples, registers: Registers, scale: v128, count: i32): Clusters {
  const clusters = createClusters(samples.count);
  for (let index = 0; index < samples.count; index++) {
    const bytes = bytesOf(samples.pixels.at(index));
    const left = samples.lefts.at(index);
    const held = squaredErrors(
      bytes,
      left === BORDER ? registers.colors.at(0) : registers.round(bytesOf(left)),
      scale,
    );
    const best = squaredErrors(bytes, registers.round(bytes), scale);
    const excess = sub(held, best);
    const leftOver = dot(excess, splat(1)) + firstLane(spreadLeast(f32x4.neg(excess)));
    if (leftOver <= 0.01) continue;
    const ceiling = dot(best, splat(1)) + leftOver * CEILING_GAIN;
    clusters.addPoint(
      f32x4.replace_lane(mul(bytes, scale), 3, sqrt(ceiling)),
      samples.weights.at(index),
      index,
    );
  }
  clusters.split(count);
  return clusters;
}

function squaredErrors(bytes: v128, color: u32, scale: v128): v128 {
  const difference = mul(sub(bytes, bytesOf(color)), scale);
  return mul(difference, difference);
}
