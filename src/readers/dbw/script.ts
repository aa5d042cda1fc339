// A .dat file as it is written, with its colours already turned to red, green, blue.

import type { Size } from '../../picture/framebuffer';
import type { LineRange } from '../../picture/line-range';
import type { Light } from '../../scene/light';
import type { Wave } from '../../scene/texture';
import { BLACK, type Rgb, type Vec3 } from '../../scene/vector';

export interface Surface {
  texture: number;
  fuzz: number;
  mirror: number;
  index: number;
  transparency: Rgb;
  ambient: Rgb;
  diffuse: Rgb;
}

/** `offset` is where its texture number stands in the file. */
export type Body = { offset: number; surface: Surface } & (
  | { kind: 'sphere'; center: Vec3; radius: number }
  | { kind: 'triangle' | 'parallelogram'; corner: Vec3; u: Vec3; v: Vec3 }
  | { kind: 'ring'; center: Vec3; u: Vec3; v: Vec3; inner: number; outer: number }
  /** Only the waves that precede a fractal shape it. */
  | { kind: 'fractal'; corners: [Vec3, Vec3, Vec3]; waveCount: number }
);

export interface Veins {
  color: Rgb;
  strength: number;
  frequency: number;
  turbulence: number;
  squeeze: number;
}

export interface Eye {
  position: Vec3;
  view: Vec3;
  up: Vec3;
}

export interface Script {
  size?: Size;
  strip?: LineRange;
  hours: number;
  airIndex: number;
  showsEffort: boolean;
  ambientFactor: number;
  antialias: { count: number; threshold: number };
  lens: { aperture: number; focus: number };
  gather: { count: number; numerator: number; denominator: number };
  background: Rgb;
  haze?: { color: Rgb; distance: number };
  eye?: Eye;
  lights: Light[];
  waves: Wave[];
  blends: { color: Rgb; start: number; range: number }[];
  snows: { start: number; range: number; factor: number; threshold: number }[];
  pebbles: { scale: number; zoom: number }[];
  checkers: { color: Rgb; cellSize: Vec3 }[];
  marbles: Veins[];
  woods: Veins[];
  fractals: { level: number; roughness: Vec3; texture: number }[];
  bodies: Body[];
}

export function emptyScript(): Script {
  return {
    hours: 12,
    airIndex: 1,
    showsEffort: false,
    ambientFactor: -1,
    antialias: { count: 1, threshold: 0.00097 },
    lens: { aperture: 0, focus: 100 },
    gather: { count: 0, numerator: 1, denominator: 2 },
    background: BLACK,
    lights: [],
    waves: [],
    blends: [],
    snows: [],
    pebbles: [],
    checkers: [],
    marbles: [],
    woods: [],
    fractals: [],
    bodies: [],
  };
}
