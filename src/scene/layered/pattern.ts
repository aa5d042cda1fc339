import type { Formula } from '../formula/formula';
import type { Shape } from '../shape';
import type { Rgbft, Vec3 } from '../vector';
import type { ImageMap, Voxels } from './image';
import type { Pigment } from './pigment';
import type { GoldenTiling, Tiling } from './tiling';

/** Patterns that have no settings of their own. Each is also its POV-Ray keyword, and names a `FieldKind`. */
export const SIMPLE_PATTERN_TYPES = [
  'aoi',
  'boxed',
  'bozo',
  'bumps',
  'cells',
  'checker',
  'cubic',
  'cylindrical',
  'dents',
  'granite',
  'hexagon',
  'leopard',
  'marble',
  'onion',
  'planar',
  'radial',
  'ripples',
  'spherical',
  'spotted',
  'square',
  'triangular',
  'waves',
  'wood',
  'wrinkles',
] as const;

/** A number at each point of space. The first four are not that, but other ways of using a map or none. */
export type Pattern =
  | { type: 'plain'; color: Rgbft }
  /** Mixes all entries of the map, each of whose `at` is its weight. */
  | { type: 'average' }
  /** The map's one entry, looked up at the surface's (u, v, 0). */
  | { type: 'uv' }
  /** Only for normals: the surface is cut like a gem, or, with a `tilt`, flaked. */
  | { type: 'facets'; size: number; tilt: number; metric: number }
  | { type: (typeof SIMPLE_PATTERN_TYPES)[number] }
  | { type: 'agate'; strength: number }
  | { type: 'brick'; size: Vec3; mortar: number }
  | { type: 'gradient'; direction: Vec3 }
  | { type: 'quilted'; control0: number; control1: number }
  | { type: 'spiral1' | 'spiral2'; arms: number }
  | { type: 'function'; formula: Formula }
  /** 1 inside any of the shapes, and 0 outside. */
  | { type: 'object'; shapes: readonly Shape[] }
  | { type: 'pigment'; pigment: Pigment }
  | { type: 'voxels'; voxels: Voxels /** 0, 1 (linear) or 2 (cubic). */; interpolation: number }
  | { type: 'tiling'; tiling: Tiling }
  | { type: 'goldenTiling'; tiling: GoldenTiling }
  | CracklePattern
  | FractalPattern
  | ImagePattern
  | SlopePattern;

/** A sum of the distances to the three nearest of some scattered points. */
export interface CracklePattern {
  type: 'crackle';
  form: Vec3;
  metric: number;
  offset: number;
  /** One value for all that is nearest to the same point. */
  isSolid: boolean;
}

export interface FractalPattern {
  type: 'fractal';
  formula: 'power' | 'magnet1' | 'magnet2';
  exponent: number;
  /** Of a Julia set. Without it, the point is the constant. */
  constant?: readonly [real: number, imaginary: number];
  iterations: number;
  /** What a point gives if its orbit stays, and if it escapes. The measures are numbered as in `OrbitMeasure`. */
  inside: { measure: number; factor: number };
  outside: { measure: number; factor: number };
}

export interface ImagePattern {
  type: 'image';
  image: ImageMap;
  /** `paint` is a pigment's colours or a normal's heights. */
  use: 'paint' | 'value';
  /** The value is a whole number that picks one of so many entries. */
  entryCount?: number;
  channel: 'color' | 'index' | 'alpha';
}

/** The fraction of `steepness · s + altitude · p + offset`, where s runs from 0 (facing away) to 1. */
export interface SlopePattern {
  type: 'slope';
  /** A unit vector, or a place. */
  toward: Vec3;
  isPlace: boolean;
  steepness: number;
  altitude: Vec3;
  offset: number;
}
