// Patterns that follow height.

import { fraction, saturate } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { createPattern, Pattern, PatternKind } from './pattern';

@unmanaged
export class Height extends Pattern {
  start: f64 = 0;
  range: f64 = 0;
  repeats: bool = false;

  valueAt(point: Vec3): f64 {
    const height = (point.y - this.start) / this.range;
    return this.repeats ? fraction(height) : height;
  }
}

export function createHeight(start: f64, range: f64, repeats: bool): usize {
  const height = createPattern<Height>(PatternKind.Height);
  height.start = start;
  height.range = range;
  height.repeats = repeats;
  return changetype<usize>(height);
}

@unmanaged
export class Snow extends Pattern {
  start: f64 = 0;
  range: f64 = 0;
  factor: f64 = 0;
  threshold: f64 = 0;

  valueAt(point: Vec3, normal: Vec3): f64 {
    const cover = saturate(((point.y - this.start) / this.range) * this.factor * normal.y);
    return cover > this.threshold ? 1 : cover;
  }
}

export function createSnow(start: f64, range: f64, factor: f64, threshold: f64): usize {
  const snow = createPattern<Snow>(PatternKind.Snow);
  snow.start = start;
  snow.range = range;
  snow.factor = factor;
  snow.threshold = threshold;
  return changetype<usize>(snow);
}
