// Cuts a ray through media into intervals, and joins their sums.

import { black, isBlack, scaled } from '../math/color';
import { decay } from '../math/decay';
import { greater } from '../math/scalar';
import { borrow } from '../memory/scratch';
import { createInterval, Interval, isOpaque } from './interval';
import { Medium } from './medium';
import { Mixture } from './mixture';
import { findShafts, Shaft, Shafts } from './shafts';
import { Sightline } from './sightline';

/** The sum so far along a ray. */
@unmanaged
class Crossing {
  glow: v128 = f32x4.splat(0);
  depth: v128 = f32x4.splat(0);
  interval!: Interval;
  /** What is still to be shared out among the lit and dark stretches. */
  stretchesLeft: i32 = 0;
  intervalsLeft: i32 = 0;
  intervalsPerWeight: f64 = 0;

  addIntervals(from: f64, to: f64, count: i32): void {
    const interval = this.interval;
    const length = (to - from) / count;
    for (let i = 0; i < count && !isOpaque(this.depth); i++) {
      interval.sum(from + i * length, length);
      if (!isBlack(interval.glow))
        this.glow = f32x4.add(this.glow, f32x4.mul(interval.glow, decay(this.depth)));
      this.depth = f32x4.add(this.depth, interval.depth);
    }
  }

  addDark(from: f64, to: f64): void {
    const leader = this.interval.leader;
    this.addIntervals(from, to, leader.densities === null ? 1 : leader.intervals);
  }

  /** `shafts` is null if they are only to place the intervals. */
  addStretches(lit: Shaft | null, length: f64, shafts: Shafts | null): void {
    const litShare = this.interval.leader.litShare;
    this.plan(lit, length);
    let reached: f64 = 0;
    while (lit !== null) {
      if (lit.from > reached) this.addStretch(reached, lit.from, 1 - litShare, null);
      this.addStretch(lit.from, lit.to, litShare, shafts);
      reached = lit.to;
      lit = lit.next;
    }
    if (reached < length) this.addStretch(reached, length, 1 - litShare, null);
  }

  private plan(lit: Shaft | null, length: f64): void {
    const leader = this.interval.leader;
    let litCount = 0;
    let darkCount = 1;
    while (lit !== null) {
      litCount++;
      darkCount += i32(lit.from > 0) - i32(lit.to >= length);
      lit = lit.next;
    }
    this.stretchesLeft = litCount + darkCount;
    this.intervalsLeft = greater(leader.intervals, this.stretchesLeft);
    this.intervalsPerWeight =
      this.intervalsLeft / (litCount * leader.litShare + darkCount * (1 - leader.litShare));
  }

  private addStretch(from: f64, to: f64, weight: f64, shafts: Shafts | null): void {
    this.stretchesLeft--;
    const spare = this.intervalsLeft - this.stretchesLeft;
    const wanted = floor(weight * this.intervalsPerWeight) + 1;
    const count = wanted < spare ? <i32>greater<f64>(wanted, 1) : spare;
    this.intervalsLeft -= count;
    this.interval.shafts = shafts;
    this.addIntervals(from, to, count);
  }
}

function beginCrossing(mixture: Mixture): Crossing {
  const crossing = borrow<Crossing>();
  crossing.glow = black();
  crossing.depth = black();
  crossing.interval = createInterval(mixture, changetype<Medium>(mixture.leader));
  return crossing;
}

export function seenThroughMedia(mixture: Mixture, color: v128, sight: Sightline): v128 {
  if (mixture.leader === null) return color;
  const crossing = beginCrossing(mixture);
  const shafts = findShafts(sight, false);
  if (shafts.first === null) crossing.addDark(0, sight.length);
  else crossing.addStretches(shafts.joined(), sight.length, mixture.scatters ? shafts : null);
  return f32x4.add(crossing.glow, f32x4.mul(color, decay(crossing.depth)));
}

export function lightThroughMedia(mixture: Mixture, color: v128, from: f64, to: f64): v128 {
  if (mixture.plumes === null && isBlack(mixture.evenExtinction)) return color;
  if (mixture.plumes === null) return f32x4.mul(color, decay(scaled(mixture.evenExtinction, to - from)));
  const crossing = beginCrossing(mixture);
  crossing.addDark(from, to);
  return f32x4.mul(color, decay(crossing.depth));
}
