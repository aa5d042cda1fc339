import { scaled } from '../math/color';
import { random } from '../math/random';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';

/** See `Marching` in the scene model. */
@unmanaged
export class Marching {
  samples: i32 = 0;
  levels: i32 = 0;
  threshold: f32 = 0;
  jitter: f64 = 0;

  @inline stray(t: f64, step: f64): f64 {
    return this.jitter === 0 ? t : t + this.jitter * step * (random() - 0.5);
  }
}

/** The sum of the differences in red, green and blue. */
export function contrast(a: v128, b: v128): f32 {
  const gaps = f32x4.abs(f32x4.sub(a, b));
  return f32x4.extract_lane(gaps, 0) + f32x4.extract_lane(gaps, 1) + f32x4.extract_lane(gaps, 2);
}

interface Sampled {
  sampleAt(t: f64): v128;
}

/** Walks along a ray through an atmosphere or a halo. */
@unmanaged
export class March<Cloud extends Sampled> {
  /** The samples at both ends of the last step. */
  behind: v128 = f32x4.splat(0);
  ahead: v128 = f32x4.splat(0);
  cloud!: Cloud;
  marching!: Marching;
  step: f64 = 0;

  /** Takes the next sample. Across an edge, it and the one before both become a mean of finer ones. */
  stepTo(t: f64, isFirst: bool): void {
    this.behind = this.ahead;
    this.ahead = this.cloud.sampleAt(this.marching.stray(t, this.step));
    if (isFirst || this.marching.levels === 0 || !this.spansEdge) return;
    this.refine(t - this.step, t, 1);
    this.behind = scaled(f32x4.add(this.behind, this.ahead), 0.5);
    this.ahead = this.behind;
  }

  @inline private get spansEdge(): bool {
    return contrast(this.behind, this.ahead) >= this.marching.threshold;
  }

  /** Draws both ends toward a sample between them. */
  private refine(from: f64, to: f64, level: i32): void {
    const halfway = (from + to) / 2;
    const goesDeeper = level < this.marching.levels;
    const last = this.ahead;
    this.ahead = this.cloud.sampleAt(this.marching.stray(halfway, halfway - from));
    if (goesDeeper && this.spansEdge) this.refine(from, halfway, level + 1);
    const first = this.behind;
    this.behind = this.ahead;
    this.ahead = last;
    if (goesDeeper && this.spansEdge) this.refine(halfway, to, level + 1);
    const ofMiddle = scaled(this.behind, 0.25);
    this.behind = f32x4.add(scaled(first, 0.75), ofMiddle);
    this.ahead = f32x4.add(scaled(this.ahead, 0.75), ofMiddle);
  }
}

export function beginMarch<Cloud extends Sampled>(cloud: Cloud, marching: Marching, step: f64): March<Cloud> {
  const march = borrow<March<Cloud>>();
  march.cloud = cloud;
  march.marching = marching;
  march.step = step;
  march.ahead = f32x4.splat(0);
  return march;
}

export function createMarching(samples: i32, levels: i32, threshold: f32, jitter: f64): usize {
  const marching = create<Marching>();
  marching.samples = samples;
  marching.levels = levels;
  marching.threshold = threshold;
  marching.jitter = jitter;
  return changetype<usize>(marching);
}
