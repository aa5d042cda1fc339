// The three ways to sum one interval of a ray through media. None is exact, and scenes are tuned to their errors.

import { black, exceeds, isBlack, scaled } from '../math/color';
import { decay, meanDecay } from '../math/decay';
import { random } from '../math/random';
import { greater } from '../math/scalar';
import { borrow } from '../memory/scratch';
import { SamplingMethod } from '../shared/air-kinds';
import { contrast } from './marching';
import { Medium } from './medium';
import { Mixture } from './mixture';
import { isShadowOfAir, Shafts } from './shafts';

/** An optical depth that nothing shows through. */
const OPAQUE: f32 = 12;
/** With fewer, just where they fall shows in the picture. */
const MANY_SAMPLES = 10;

export function isOpaque(depth: v128): bool {
  return (i32x4.bitmask(f32x4.gt(depth, f32x4.splat(OPAQUE))) & 7) === 7;
}

@unmanaged
export class Interval {
  /** The results: the light that it adds, as seen from its start, and its optical depth. */
  glow: v128 = f32x4.splat(0);
  depth: v128 = f32x4.splat(0);
  /** The adaptive method's sum for the step that it is on. */
  stepGlow: v128 = f32x4.splat(0);
  mixture!: Mixture;
  leader!: Medium;
  /** Null if no light is scattered here. */
  shafts: Shafts | null = null;
  threshold: f32 = 0;

  sum(from: f64, length: f64): void {
    if (this.mixture.plumes === null && this.shafts === null) this.sumEvenGlow(length);
    else if (isShadowOfAir() && this.leader.marching.samples >= MANY_SAMPLES)
      this.sumRoughDepth(from, length);
    else if (this.leader.method === SamplingMethod.Adaptive) this.sumAdaptively(from, length);
    else this.sumSamples(from, length);
  }

  @inline private get adaptiveSteps(): i32 {
    return greater(2, this.leader.marching.samples / 2 + 1);
  }

  /** Where nothing varies, each method's sum is a geometric series. */
  private sumEvenGlow(length: f64): void {
    const method = this.leader.method;
    this.depth = scaled(this.mixture.evenExtinction, length);
    this.glow = f32x4.mul(scaled(this.mixture.evenEmission, length), meanDecay(this.depth));
    if (method === SamplingMethod.Random) return;
    const steps = method === SamplingMethod.Even ? this.leader.marching.samples : this.adaptiveSteps;
    const stepDepth = scaled(this.depth, 1.0 / steps);
    this.glow = f32x4.div(this.glow, meanDecay(stepDepth));
    if (method === SamplingMethod.Even) this.glow = f32x4.mul(this.glow, decay(scaled(stepDepth, 0.5)));
  }

  /** A march for each sample of another march is most of the work in smoke, so it takes half the samples. */
  private sumRoughDepth(from: f64, length: f64): void {
    const samples = this.leader.marching.samples;
    const isAdaptive = this.leader.method === SamplingMethod.Adaptive;
    const steps = isAdaptive ? this.adaptiveSteps : samples / 2;
    const spacing = length / (steps + i32(isAdaptive));
    this.glow = black();
    this.depth = black();
    for (let step = 0; step < steps && !isOpaque(this.depth); step++) {
      this.mixture.sampleAt(from + (step + (isAdaptive ? 0.5 : this.placeInStep())) * spacing, null);
      this.depth = f32x4.add(this.depth, scaled(this.mixture.extinction, length / steps));
    }
  }

  /** Each sample takes the whole interval to be like its own spot. */
  private sumSamples(from: f64, length: f64): void {
    const leader = this.leader;
    const least = leader.marching.samples;
    let glows = black();
    let squares = black();
    let extinctions = black();
    let count = 0;
    do {
      const t = length * (count < least ? (count + this.placeInStep()) / least : random());
      let glow = scaled(this.mixture.sampleAt(from + t, this.shafts), length);
      if (!isBlack(glow)) glow = f32x4.mul(glow, decay(scaled(this.mixture.extinction, t)));
      glows = f32x4.add(glows, glow);
      squares = f32x4.add(squares, f32x4.mul(glow, glow));
      extinctions = f32x4.add(extinctions, this.mixture.extinction);
      count++;
    } while (
      count < least ||
      (count < leader.mostSamples &&
        exceeds(varianceOfMean(glows, squares, count), leader.tolerance.after(count)))
    );
    this.glow = scaled(glows, 1.0 / count);
    this.depth = scaled(extinctions, length / count);
  }

  @inline private placeInStep(): f64 {
    return this.leader.method === SamplingMethod.Random
      ? random()
      : 0.5 + this.leader.marching.jitter * random();
  }

  /** The samples stop one step short of the end, and are stretched to stand for the whole. */
  private sumAdaptively(from: f64, length: f64): void {
    const marching = this.leader.marching;
    const steps = this.adaptiveSteps;
    const spacing = length / (steps + 1);
    this.threshold = <f32>(this.mixture.threshold / length);
    this.glow = black();
    this.depth = black();
    let glow = this.mixture.sampleAt(marching.stray(from, spacing), this.shafts);
    let extinction = this.mixture.extinction;
    for (let step = 0; step < steps && !isOpaque(this.depth); step++) {
      const start = from + step * spacing;
      const nextGlow = this.mixture.sampleAt(marching.stray(start + spacing, spacing), this.shafts);
      const nextExtinction = this.mixture.extinction;
      const depthBefore = this.depth;
      this.stepGlow = black();
      this.addStep(
        start,
        spacing,
        length / steps,
        marching.levels,
        glow,
        extinction,
        nextGlow,
        nextExtinction,
      );
      if (!isBlack(this.stepGlow))
        this.glow = f32x4.add(this.glow, f32x4.mul(this.stepGlow, decay(depthBefore)));
      glow = nextGlow;
      extinction = nextExtinction;
    }
  }

  /** Adds the mean of the ends and the middle, or of a half's own if the glow changes sharply there. */
  private addStep(
    start: f64,
    span: f64,
    weight: f64,
    levels: i32,
    firstGlow: v128,
    firstExtinction: v128,
    lastGlow: v128,
    lastExtinction: v128,
  ): void {
    const middle = start + span / 2;
    const glow = this.mixture.sampleAt(this.leader.marching.stray(middle, span), this.shafts);
    const extinction = this.mixture.extinction;
    if (levels > 1 && contrast(firstGlow, glow) > this.threshold)
      this.addStep(start, span / 2, weight / 2, levels - 1, firstGlow, firstExtinction, glow, extinction);
    else this.addHalf(weight, firstGlow, firstExtinction, glow, extinction);
    if (levels > 1 && contrast(glow, lastGlow) > this.threshold)
      this.addStep(middle, span / 2, weight / 2, levels - 1, glow, extinction, lastGlow, lastExtinction);
    else this.addHalf(weight, lastGlow, lastExtinction, glow, extinction);
  }

  @inline private addHalf(
    weight: f64,
    endGlow: v128,
    endExtinction: v128,
    glow: v128,
    extinction: v128,
  ): void {
    const sixth = f32x4.splat(<f32>(weight * (1.0 / 6)));
    this.stepGlow = f32x4.add(this.stepGlow, f32x4.mul(sixth, f32x4.add(f32x4.add(endGlow, endGlow), glow)));
    const extinctions = f32x4.add(f32x4.add(endExtinction, endExtinction), extinction);
    this.depth = f32x4.add(this.depth, f32x4.mul(sixth, extinctions));
  }
}

function varianceOfMean(sum: v128, squares: v128, count: i32): v128 {
  const mean = scaled(sum, 1.0 / count);
  return scaled(f32x4.sub(scaled(squares, 1.0 / count), f32x4.mul(mean, mean)), 1.0 / count);
}

export function createInterval(mixture: Mixture, leader: Medium): Interval {
  const interval = borrow<Interval>();
  interval.mixture = mixture;
  interval.leader = leader;
  interval.shafts = null;
  return interval;
}
