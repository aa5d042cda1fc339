// What a formula may ask of the textures. It has only numbers, so addresses come as those.

import { vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Field } from '../patterns/field';
import { Noise } from '../patterns/noise';
import { Pigment } from '../patterns/pigment';
import { Tint } from '../patterns/tint';

export function sampleNoise(noise: f64, x: f64, y: f64, z: f64): f64 {
  const mark = markScratch();
  const source = changetype<Noise>(<usize>noise);
  const point = vec3(x, y, z);
  const value = inline.always(source.valueAt(point));
  releaseScratch(mark);
  return value;
}

export function sampleField(field: f64, x: f64, y: f64, z: f64): f64 {
  const mark = markScratch();
  const value = changetype<Field>(<usize>field).valueAt(vec3(x, y, z), null);
  releaseScratch(mark);
  return value;
}

// A formula often asks for several channels of one colour in a row.
let lastPigment: f64 = 0;
let lastX: f64 = 0;
let lastY: f64 = 0;
let lastZ: f64 = 0;
let red: f32 = 0;
let green: f32 = 0;
let blue: f32 = 0;
let filter: f32 = 0;
let transmit: f32 = 0;

export function samplePigment(pigment: f64, channel: f64, x: f64, y: f64, z: f64): f64 {
  if (x !== lastX || y !== lastY || z !== lastZ || pigment !== lastPigment) {
    const mark = markScratch();
    const tint = borrow<Tint>();
    changetype<Pigment>(<usize>pigment).colorAt(vec3(x, y, z), null, tint);
    red = f32x4.extract_lane(tint.rgb, 0);
    green = f32x4.extract_lane(tint.rgb, 1);
    blue = f32x4.extract_lane(tint.rgb, 2);
    filter = tint.filter;
    transmit = tint.transmit;
    releaseScratch(mark);
    lastPigment = pigment;
    lastX = x;
    lastY = y;
    lastZ = z;
  }
  if (channel < 2) return channel === 0 ? red : green;
  return channel === 2 ? blue : channel === 3 ? filter : transmit;
}
