import type { Size } from '../picture/framebuffer';
import type { LineRange } from '../picture/line-range';
import type { Camera } from './camera';
import type { Fog } from './fog';
import type { LayeredShading } from './layered/shading';
import type { Light } from './light';
import type { Panorama } from './panorama';
import type { Shape } from './shape';
import type { Rgb } from './vector';

/** Plain data that knows no file format. */
export interface Scene {
  /** The picture that the camera was framed for. */
  size: Size;
  camera: Camera;
  shapes: readonly Shape[];
  lights: readonly Light[];
  /** Lights every surface's diffuse colour evenly. */
  ambientLight: Rgb;
  background: Rgb | Panorama;
  shading: Shading;
  sampling: Sampling;
  /** Facets run counter-clockwise from the front, so the painter may cull them. Default: by the shading model. */
  isWound?: boolean;
  /** The strip that the scene asks for, if it is less than the whole picture. */
  strip?: LineRange;
  /** The time that the whole picture may take. */
  budgetSeconds?: number;
}

interface ShadingBase {
  /** The eye ray counts as 1. */
  maxDepth: number;
  /** Rays that weigh less than this are not traced. */
  cutoff: number;
}

/** Phong highlights, one mirrored and one refracted ray at each hit. */
export interface WhittedShading extends ShadingBase {
  model: 'whitted';
}

/** Distributed ray tracing: random normals, soft shadows and gathered light, with glass as a chain of filters. */
export interface DistributedShading extends ShadingBase {
  model: 'distributed';
  /** A ray ignores whatever is nearer to its start than this. */
  nearestHit: number;
  airIndex: number;
  /** How many rays gather diffuse light at the first surface, at the surfaces that those reach, and so on. */
  gatherCounts: readonly number[];
  /** Surfaces fade linearly into `color`, wholly so at `distance` from the eye. */
  haze?: { color: Rgb; distance: number };
}

/** Physically based, in linear light. Only this model takes physical materials, and it takes no others. */
export interface PhysicalShading extends ShadingBase {
  model: 'physical';
  /** The light of the surroundings. */
  environment: Panorama;
  /** How that reaches diffuse surfaces: evenly, less where it is blocked, or by path tracing with all its bounces. */
  ambience: 'flat' | 'occluded' | 'traced';
  /** Multiplies all light but the background's. */
  exposure: number;
  /** If given, the lights are scaled until they make a well-lit white surface in view this bright. */
  meteredLevel?: number;
}

/** Phong surfaces between nested media, in air that may be foggy. It takes only media materials. */
export interface MediaShading extends ShadingBase {
  model: 'media';
  /** A ray ignores whatever is nearer to its start than this. */
  nearestHit: number;
  airIndex: number;
  /** Whether transparent surfaces let light through to others. */
  filtersShadows: boolean;
  /** Applied in order, to every ray that is outside all media. */
  fogs: readonly Fog[];
}

export type Shading = WhittedShading | DistributedShading | PhysicalShading | MediaShading | LayeredShading;

export type Sampling =
  /** So many rays in every pixel; 1 is the centre. */
  | { kind: 'fixed'; count: number }
  /** One ray, and more where a pixel differs from a neighbour by over `contrast` in some channel. */
  | { kind: 'edges'; contrast: number }
  /** One ray, and `side` × `side` near where a channel's (max − min) / (max + min) is over `contrast`. */
  | {
      kind: 'grid';
      side: number;
      jitters: boolean;
      contrast: Rgb;
      filter: 'box' | 'gauss';
      filterWidth: number;
    }
  /** From `least` rays, doubled up to `most` until the pixel's likely error is within `tolerance`. */
  | { kind: 'noise'; least: number; most: number; tolerance: number }
  /** For focal blur: from `least` to `most` rays, until the variance of their mean is below `variance` with this confidence. */
  | { kind: 'lens'; least: number; most: number; variance: number; confidence: number }
  /** Batches until the variance is low enough. `showsEffort` draws the number of batches in place of the colour. */
  | { kind: 'variance'; batchSize: number; threshold: number; showsEffort: boolean };

/** A quick look, for a value that a user's program hands over. */
export function isScene(value: unknown): value is Scene {
  const { size, camera, shapes, lights, shading, sampling, ambientLight, background } = Object(value);
  const isWhole = size && camera && shading && sampling && ambientLight && background;
  return Boolean(isWhole) && Array.isArray(shapes) && Array.isArray(lights);
}
