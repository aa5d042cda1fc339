// Lets the host look at a pattern without tracing. Answers replace the numbers that it staged.

import { vec3At } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { FractalNoise } from '../textures/fractal-noise';
import { Lattice } from '../textures/lattice-noise';
import { Normal } from './normal';
import { Pigment } from './pigment';
import { Tint } from './tint';

/** `numbers` hold a point and room for two more, and get red, green, blue, filter and transmit. */
export function probePigment(pigment: usize, numbers: usize): void {
  const mark = markScratch();
  const tint = borrow<Tint>();
  changetype<Pigment>(pigment).colorAt(vec3At(numbers, 0), null, tint);
  vec3At(numbers, 0).set(
    f32x4.extract_lane(tint.rgb, 0),
    f32x4.extract_lane(tint.rgb, 1),
    f32x4.extract_lane(tint.rgb, 2),
  );
  const passed = vec3At(numbers, 1);
  passed.x = tint.filter;
  passed.y = tint.transmit;
  releaseScratch(mark);
}

/** `numbers` hold a unit normal and a point, and get the tilted normal. */
export function probeNormal(normal: usize, numbers: usize): void {
  const mark = markScratch();
  vec3At(numbers, 0).copy(
    changetype<Normal>(normal).perturb(vec3At(numbers, 0), vec3At(numbers, 1), null, null),
  );
  releaseScratch(mark);
}

/** `numbers` hold a point, and get the sum of the octaves of vector noise there. */
export function probeTurbulence(
  lattice: usize,
  octaves: i32,
  gain: f64,
  lacunarity: f64,
  numbers: usize,
): void {
  const mark = markScratch();
  const noise = borrow<FractalNoise>();
  noise.lattice = changetype<Lattice>(lattice);
  noise.octaves = octaves;
  noise.gain = gain;
  noise.lacunarity = lacunarity;
  vec3At(numbers, 0).copy(noise.vectorSumAt(vec3At(numbers, 0)));
  releaseScratch(mark);
}
