import type { Framebuffer } from '../picture/framebuffer';
import { type RgbaPicture, withAlpha } from '../picture/rgba';
import type { Notify } from '../runtime/errors';
import { readSource, type Source } from '../runtime/source';
import { type ImageMap, plainImageMap } from '../scene/layered/image';
import type { Normal } from '../scene/layered/normal';
import { BLANK, transformPatterned } from '../scene/layered/patterned';
import { type Pigment, plainPigment } from '../scene/layered/pigment';
import { CALM } from '../scene/layered/turbulence';
import { mat4 } from '../scene/matrix';
import { grey, type Rgb } from '../scene/vector';
import * as check from './check';
import { Movable } from './movable';

/** What a texture does to a surface. A pigment that is on each facet lies in the facet's own unit square. */
export type Coating = { pigment: Pigment; isOnEachFacet?: boolean } | { normal: Normal };

/** It lies in the space of the patch or group that is given it, and moves with that. */
export class Texture extends Movable {
  constructor(readonly coating: Coating) {
    super();
  }
}

export interface GrainOptions {
  /** The size of its features: for wood, the step from ring to ring. Default: 0.1 for wood and bumps, 1 for rock. */
  grain?: number;
  /** How crooked the rings, how broken the rock, or how steep the bumps. From 0 to 1; default: 0.5. */
  roughness?: number;
}

export interface MineralOptions extends GrainOptions {
  /** Two or more, which blend from the body of it to its veins. */
  colors?: readonly check.Color[];
}

export interface PictureOptions {
  /**
   * By default it is projected along z, once, over x and y from 0 to 1. `tile` repeats that without end, and `facet`
   * fills each facet with it.
   */
  repeat?: 'none' | 'tile' | 'facet';
  /** Blends its pixels. Default: true. */
  smooth?: boolean;
  notify?: Notify;
}

const GRAIN = { grain: check.positive, roughness: check.between(0, 1) };
const MINERAL = { ...GRAIN, colors: check.listOf(check.color, 2) };
const OAK: Rgb[] = [
  [0.72, 0.47, 0.24],
  [0.64, 0.39, 0.18],
  [0.4, 0.21, 0.09],
];
const GRANITE: Rgb[] = [
  [0.78, 0.75, 0.72],
  [0.5, 0.47, 0.47],
  [0.16, 0.15, 0.17],
];

/** Rings round the z axis. */
export function wood(options: MineralOptions = {}): Texture {
  const { grain = 0.1, roughness = 0.5, colors = OAK } = check.options('wood', options, MINERAL);
  // The noise is far coarser than the rings, and drawn out along the trunk.
  const turbulence = { ...CALM, amount: grey(roughness / 2), octaves: 4 };
  const rings: Pigment = {
    ...BLANK,
    pattern: { type: 'wood' },
    warps: [
      { type: 'turbulence', turbulence },
      { type: 'transform', matrix: mat4.fromScaling([], grey(1 / 4)) },
    ],
    map: blendOf(colors),
  };
  return new Texture({
    pigment: transformPatterned(rings, mat4.fromScaling([], [4 * grain, 4 * grain, 24 * grain])),
  });
}

export function rock(options: MineralOptions = {}): Texture {
  const { grain = 1, roughness = 0.5, colors = GRANITE } = check.options('rock', options, MINERAL);
  const turbulence = { ...CALM, amount: grey(roughness), omega: 0.3 + 0.5 * roughness };
  const specks: Pigment = { ...BLANK, pattern: { type: 'granite' }, turbulence, map: blendOf(colors) };
  return new Texture({ pigment: transformPatterned(specks, mat4.fromScaling([], grey(2 * grain))) });
}

/** Tilts the surface's normal, and leaves its colour alone. */
export function bumps(options: GrainOptions = {}): Texture {
  const { grain = 0.1, roughness = 0.5 } = check.options('bumps', options, GRAIN);
  const normal: Normal = {
    ...BLANK,
    pattern: { type: 'bumps' },
    amount: roughness,
    accuracy: 0.02,
    keepsHeight: false,
  };
  return new Texture({ normal: transformPatterned(normal, mat4.fromScaling([], grey(grain))) });
}

function blendOf(colors: readonly Rgb[]): Pigment['map'] {
  return colors.map((color, i) => ({ at: i / (colors.length - 1), entry: plainPigment([...color, 0, 0]) }));
}

/** A texture of a PICT, an ILBM or any other picture. The patch's colour shows beside it and through its clear pixels. */
export async function loadTexture(
  source: Source | Framebuffer,
  options: PictureOptions = {},
): Promise<Texture> {
  const checks = { repeat: check.oneOf('none', 'tile', 'facet'), smooth: check.flag, notify: () => {} };
  const { repeat = 'none', smooth = true } = check.options('loadTexture', options, checks);
  const { width, height, rgba } = await pixelsOf(source, options.notify);
  const image: ImageMap = {
    ...plainImageMap({ width, height, samples: rgba }),
    interpolation: smooth ? 'bilinear' : 'none',
    isOnce: repeat === 'none',
  };
  const pigment: Pigment = { ...BLANK, pattern: { type: 'image', image, use: 'paint', channel: 'color' } };
  return new Texture({ pigment, isOnEachFacet: repeat === 'facet' });
}

async function pixelsOf(source: Source | Framebuffer, notify?: Notify): Promise<RgbaPicture> {
  if (source instanceof Object && 'rgb' in source) {
    const { width, height, rgb } = source;
    if (rgb.length === 0 || rgb.length !== 3 * width * height)
      check.refuse('loadTexture: the picture', 'three bytes for each of its pixels', source);
    return withAlpha(source);
  }
  const { bytes, fileName } = await readSource(source);
  return (await import('../formats/decode-picture')).decodeRgba(bytes, { fileName, notify });
}
