import { mix, rgb } from '../math/color';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { Height, Snow } from './altitude';
import { Brick, Checker } from './cells';
import { Pattern, PatternKind } from './pattern';
import { Veins, WaveNoise } from './wave-patterns';

/** A plain colour or, if it has a pattern, a blend of the paints at its stops. */
@unmanaged
export class Paint {
  color: v128 = f32x4.splat(0);
  pattern: Pattern | null = null;
  stops!: PaintStop;

  colorAt(point: Vec3, normal: Vec3): v128 {
    const pattern = this.pattern;
    return pattern === null
      ? this.color
      : blendStops(this.stops, patternValue(pattern, point, normal), point, normal);
  }
}

@unmanaged
class PaintStop {
  at: f64 = 0;
  paint!: Paint;
  next: PaintStop | null = null;
}

function patternValue(pattern: Pattern, point: Vec3, normal: Vec3): f64 {
  switch (pattern.kind) {
    case PatternKind.Checker:
      return changetype<Checker>(pattern).valueAt(point);
    case PatternKind.Brick:
      return changetype<Brick>(pattern).valueAt(point);
    case PatternKind.Height:
      return changetype<Height>(pattern).valueAt(point);
    case PatternKind.Snow:
      return changetype<Snow>(pattern).valueAt(point, normal);
    case PatternKind.WaveNoise:
      return changetype<WaveNoise>(pattern).valueAt(point);
    default:
      return changetype<Veins>(pattern).valueAt(point);
  }
}

function blendStops(stop: PaintStop, value: f64, point: Vec3, normal: Vec3): v128 {
  let next = stop.next;
  while (next !== null && next.at <= value) {
    stop = next;
    next = stop.next;
  }
  const color = stop.paint.colorAt(point, normal);
  if (next === null || value <= stop.at) return color;
  return mix(color, next.paint.colorAt(point, normal), (value - stop.at) / (next.at - stop.at));
}

export function createPlainPaint(red: f32, green: f32, blue: f32): usize {
  const paint = create<Paint>();
  paint.color = rgb(red, green, blue);
  return changetype<usize>(paint);
}

/** Puts a stop in front of the list `next`, and returns the new list. */
export function createPaintStop(next: usize, at: f64, paint: usize): usize {
  const stop = create<PaintStop>();
  stop.at = at;
  stop.paint = changetype<Paint>(paint);
  stop.next = changetype<PaintStop | null>(next);
  return changetype<usize>(stop);
}

export function createPatternPaint(pattern: usize, stops: usize): usize {
  const paint = create<Paint>();
  paint.pattern = changetype<Pattern>(pattern);
  paint.stops = changetype<PaintStop>(stops);
  return changetype<usize>(paint);
}
