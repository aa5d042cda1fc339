// Fits registers so that each colour is close to its nearest one. A trial finds, in one sweep, the best register
// to give up for a new colour (Schubert and Rousseeuw's FasterPAM); steps of k-means polish the result.
import { create } from '../../memory/arena';
import { bytesOf } from '../common/color';
import { createList, List } from '../common/list';
import { randomBelow } from '../common/random';
import { Registers } from '../common/registers';
import { dot, firstLane, mul, mulAdd, splat, sub } from '../common/vector';
import { Cell, NO_REGISTER } from './cells';
import { Clusters, createClusters } from './clusters';
import { drawIndex, nudged, randomFreeRegister, serving } from './moves';

const NUDGE_REACH = 4;

/** Where a register's colours lie. Without half-brights the two are the same. */
@unmanaged
class Anchor {
  bright!: v128;
  halfBright!: v128;
  /** For k-means: the weighted sum of the positions that it serves, with their weight in the last lane. */
  sum!: v128;
}

@unmanaged
export class NearestFit {
  /** Positions are bytes times this. */
  scale!: v128;
  registers!: Registers;
  cells!: List<Cell>;
  cellCount!: i32;
  anchors!: List<Anchor>;
  trialAnchor!: Anchor;
  /** What giving up each register would cost. */
  losses!: List<f32>;
  trialLosses!: List<f32>;
  runningErrors!: List<f32>;

  /** Starts the free registers at the means of as many clusters. */
  seed(): void {
    const registers = this.registers;
    const clusters = createClusters(this.cellCount);
    for (let index = 0; index < this.cellCount; index++) {
      clusters.addPoint(this.cells.at(index).position, this.cells.at(index).weight, index);
    }
    clusters.split(registers.freeCount);
    for (let index = 0; index < clusters.count; index++) {
      registers.colors.set(
        registers.free.at(index),
        registers.round(this.bytesAt(clusters.items.at(index).mean)),
      );
    }
    this.assignAll();
  }

  /** One step of k-means. */
  recenter(): void {
    const registers = this.registers;
    for (let register = 0; register < registers.count; register++) this.anchors.at(register).sum = splat(0);
    for (let index = 0; index < this.cellCount; index++) {
      const cell = this.cells.at(index);
      if (cell.nearest === NO_REGISTER) continue;
      const anchor = this.anchors.at(cell.nearest);
      const brightness: f32 = squaredDistance(cell.position, anchor.bright) > cell.nearestError ? 0.5 : 1;
      anchor.sum = mulAdd(
        f32x4.replace_lane(cell.position, 3, brightness),
        splat(cell.weight * brightness),
        anchor.sum,
      );
    }
    for (let index = 0; index < registers.freeCount; index++) {
      const sum = this.anchors.at(registers.free.at(index)).sum;
      const weight = f32x4.extract_lane(sum, 3);
      if (weight === 0) continue;
      registers.colors.set(
        registers.free.at(index),
        registers.round(this.bytesAt(f32x4.div(sum, splat(weight)))),
      );
    }
    this.assignAll();
  }

  trySwap(): void {
    if (this.cellCount === 0) return;
    const registers = this.registers;
    const color = randomBelow(2)
      ? nudged(registers, registers.colors.at(randomFreeRegister(registers)), NUDGE_REACH)
      : serving(
          registers,
          this.bytesAt(this.cells.at(drawIndex(this.runningErrors, this.cellCount)).position),
        );
    const gain = this.weighNewColor(color);
    let cheapest = registers.free.at(0);
    for (let index = 1; index < registers.freeCount; index++) {
      const register = registers.free.at(index);
      if (this.trialLosses.at(register) < this.trialLosses.at(cheapest)) cheapest = register;
    }
    if (gain > this.trialLosses.at(cheapest) * 1.0001) this.replace(cheapest, color);
  }

  /** What adding the colour would gain. Leaves in `trialLosses` what giving up each register would then cost. */
  private weighNewColor(color: u32): f32 {
    const anchor = this.trialAnchor;
    const losses = this.trialLosses;
    this.place(anchor, color);
    losses.copy(this.losses, this.registers.count);
    let gain: f32 = 0;
    for (let index = 0, count = this.cellCount; index < count; index++) {
      const cell = this.cells.at(index);
      const error = this.errorAt(cell, anchor);
      if (error >= cell.secondError) continue;
      if (error < cell.nearestError) gain += cell.weight * (cell.nearestError - error);
      if (cell.nearest === NO_REGISTER) continue;
      const fallback = firstLane(f32x4.pmax(splat(error), splat(cell.nearestError)));
      losses.set(cell.nearest, losses.at(cell.nearest) - cell.weight * (cell.secondError - fallback));
    }
    return gain;
  }

  private replace(register: i32, color: u32): void {
    const anchor = this.anchors.at(register);
    this.registers.colors.set(register, color);
    this.place(anchor, color);
    for (let index = 0; index < this.cellCount; index++) {
      const cell = this.cells.at(index);
      if (cell.nearest === register || cell.second === register) this.assign(cell);
      else cell.consider(register, this.errorAt(cell, anchor));
    }
    this.total();
  }

  private assignAll(): void {
    for (let register = 0; register < this.registers.count; register++) {
      this.place(this.anchors.at(register), this.registers.colors.at(register));
    }
    for (let index = 0; index < this.cellCount; index++) this.assign(this.cells.at(index));
    this.total();
  }

  private assign(cell: Cell): void {
    cell.nearest = cell.second = NO_REGISTER;
    cell.nearestError = cell.secondError = cell.ceiling;
    const isUsable = this.registers.isUsable;
    for (let register = 0, count = this.registers.count; register < count; register++) {
      if (isUsable.at(register)) cell.consider(register, this.errorAt(cell, this.anchors.at(register)));
    }
  }

  private total(): void {
    this.losses.clear(this.registers.count);
    let error: f32 = 0;
    for (let index = 0; index < this.cellCount; index++) {
      const cell = this.cells.at(index);
      error += cell.weight * cell.nearestError;
      this.runningErrors.set(index, error);
      if (cell.nearest === NO_REGISTER) continue;
      this.losses.set(
        cell.nearest,
        this.losses.at(cell.nearest) + cell.weight * (cell.secondError - cell.nearestError),
      );
    }
  }

  @inline
  private errorAt(cell: Cell, anchor: Anchor): f32 {
    const bright = squaredDistance(cell.position, anchor.bright);
    if (!this.registers.hasHalfBrights) return bright;
    const halfBright = squaredDistance(cell.position, anchor.halfBright);
    return firstLane(f32x4.pmin(splat(bright), splat(halfBright)));
  }

  private place(anchor: Anchor, color: u32): void {
    anchor.bright = mul(bytesOf(color), this.scale);
    anchor.halfBright = mul(bytesOf(this.registers.halve(color)), this.scale);
  }

  private bytesAt(position: v128): v128 {
    return f32x4.replace_lane(f32x4.div(position, this.scale), 3, 0);
  }
}

function squaredDistance(a: v128, b: v128): f32 {
  const difference = sub(a, b);
  return dot(difference, difference);
}

/** The clusters lie at bytes times `scale`, and have the square root of their ceiling in the last lane. */
export function createNearestFit(registers: Registers, clusters: Clusters, scale: v128): NearestFit {
  const fit = create<NearestFit>();
  fit.scale = scale;
  fit.registers = registers;
  fit.cellCount = clusters.count;
  fit.cells = createList<Cell>(clusters.count);
  fit.runningErrors = createList<f32>(clusters.count);
  fit.anchors = createList<Anchor>(registers.count);
  fit.trialAnchor = create<Anchor>();
  fit.losses = createList<f32>(registers.count);
  fit.trialLosses = createList<f32>(registers.count);
  for (let index = 0; index < clusters.count; index++) {
    const cluster = clusters.items.at(index);
    const cell = fit.cells.at(index);
    cell.position = f32x4.replace_lane(cluster.mean, 3, 0);
    cell.weight = cluster.weight;
    cell.ceiling = f32x4.extract_lane(mul(cluster.mean, cluster.mean), 3);
  }
  fit.seed();
  return fit;
}
