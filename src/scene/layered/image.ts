import type { Gamma } from '../../picture/color-space';

/** A picture as its file holds it. Rows run from the top. */
export interface Raster {
  width: number;
  height: number;
  /** Red, green, blue and opacity, of each pixel or else of each palette entry. Full is 255, 65535 or 1. */
  samples: Uint8Array | Uint16Array | Float32Array;
  /** A palette entry for each pixel. */
  indices?: Uint8Array;
  isGrey?: boolean;
  /** What the file says of its values. */
  gamma?: Gamma;
  /** Its format has no usual gamma either. */
  isUntagged?: boolean;
}

/** A picture laid over the unit square, or wrapped round a shape. */
export interface ImageMap {
  raster: Raster;
  /** Colours are decoded by one curve and encoded by the other. */
  conversion?: { from: Gamma; to: Gamma };
  /** Its colours have been multiplied by their opacity. */
  isPremultiplied: boolean;
  projection: 'planar' | 'spherical' | 'cylindrical' | 'toroidal';
  /** Those along which a planar picture's width and height lie. */
  axes: readonly [across: number, up: number];
  /** Of the ring that a toroidal picture is wrapped round. Default: 1. */
  ringRadius?: number;
  interpolation: 'none' | 'bilinear' | 'bicubic' | 'inverseSquare';
  isOnce: boolean;
  repeat: readonly [across: number, up: number];
  offset: readonly [across: number, up: number];
  /** Added to each pixel of a picture that has no palette. */
  filter: number;
  transmit: number;
  /** Replace those of palette entries. */
  entryFilters: Readonly<Record<number, number>>;
  entryTransmits: Readonly<Record<number, number>>;
}

/** Repeated over x and y, with its pixels as they are. */
export function plainImageMap(raster: Raster): ImageMap {
  return {
    raster,
    isPremultiplied: false,
    projection: 'planar',
    axes: [0, 1],
    interpolation: 'none',
    isOnce: false,
    repeat: [1, 1],
    offset: [0, 0],
    filter: 0,
    transmit: 0,
    entryFilters: {},
    entryTransmits: {},
  };
}

export function fullSampleOf({ samples }: Raster): number {
  return samples instanceof Float32Array ? 1 : 256 ** samples.BYTES_PER_ELEMENT - 1;
}

const knownToBeClear = new WeakMap<Raster, boolean>();

export function hasClearPixels(raster: Raster): boolean {
  let isClear = knownToBeClear.get(raster);
  if (isClear === undefined) {
    const { samples } = raster;
    const full = fullSampleOf(raster);
    isClear = false;
    for (let at = 3; at < samples.length && !isClear; at += 4) isClear = samples[at] < full;
    knownToBeClear.set(raster, isClear);
  }
  return isClear;
}

/** Values from 0 to 1 that fill the unit cube, with x changing fastest. */
export interface Voxels {
  size: readonly [x: number, y: number, z: number];
  values: Float32Array;
}
