// Attributes, as the layered shading model and the rasteriser take them.
import { ModelError } from '../runtime/errors';
import type { FacetStyle } from '../scene/facet-style';
import { DEFAULT_FINISH, type Finish } from '../scene/layered/finish';
import type { LayeredMaterial } from '../scene/layered/material';
import type { Normal } from '../scene/layered/normal';
import { BLANK, transformPatterned } from '../scene/layered/patterned';
import { mayBeClear, type Pigment, plainPigment } from '../scene/layered/pigment';
import type { LayeredTexture, LayerStack } from '../scene/layered/texture';
import type { Matrix } from '../scene/matrix';
import { BLACK, grey, type Rgb, scale } from '../scene/vector';
import type { Finishing } from './attributes';
import type { Texture } from './textures';

export const DEFAULT_COLOR: Rgb = grey(0.8);

export type KnownTextures = Map<Finishing, LayeredTexture>;

/** Its textures lie in the space that `worldFromTextures` places. */
export function materialOf(
  attributes: Finishing,
  worldFromTextures: Matrix,
  body: number,
  known: KnownTextures,
): LayeredMaterial {
  const { refractiveIndex } = attributes;
  const value = known.get(attributes) ?? textureOf(attributes);
  known.set(attributes, value);
  return {
    kind: 'layered',
    texture: { value, placement: attributes.texture && worldFromTextures },
    interior: { value: { refractiveIndex, media: [] } },
    body,
  };
}

function textureOf(attributes: Finishing): LayeredTexture {
  const { color = DEFAULT_COLOR, transparency = 0, texture: textures = [] } = attributes;
  const finish = finishOf(attributes);
  const normal = normalOf(textures);
  const stackOf = (pigments: Pigment[]): LayerStack => ({
    // A layer that is seen through has its highlights all the same, so only the top one is given any.
    layers: pigments.map((pigment, depth) => ({
      pigment,
      normal,
      finish: depth === 0 ? finish : { ...finish, phong: 0, reflection: DEFAULT_FINISH.reflection },
      halos: [],
    })),
  });
  const coats = textures.flatMap(pigmentsOf).reverse();
  if (coats.length === 0) return stackOf([plainPigment([...color, 0, transparency])]);
  const layers = [...coats, plainPigment([...color, 0, 0])];
  const opaque = stackOf(layers.slice(0, layers.findIndex((pigment) => !mayBeClear(pigment)) + 1));
  if (transparency === 0) return opaque;
  const map = [
    { at: 1 - transparency, entry: opaque },
    { at: transparency, entry: stackOf([plainPigment([...color, 0, 1])]) },
  ];
  return { ...BLANK, pattern: { type: 'average' }, map };
}

function pigmentsOf({ coating, matrix }: Texture): Pigment[] {
  if (!('pigment' in coating)) return [];
  const entry = transformPatterned(coating.pigment, matrix);
  return [coating.isOnEachFacet ? { ...BLANK, pattern: { type: 'uv' }, map: [{ at: 0, entry }] } : entry];
}

function normalOf(textures: readonly Texture[]): Normal | undefined {
  const normals = textures.flatMap(({ coating, matrix }) =>
    'normal' in coating ? [transformPatterned(coating.normal, matrix)] : [],
  );
  if (normals.length < 2) return normals[0];
  const map = normals.map((entry) => ({ at: 1, entry }));
  return { ...normals[0], ...BLANK, pattern: { type: 'average' }, map };
}

function finishOf(attributes: Finishing): Finish {
  const {
    ambience = 0.4,
    diffusion = 0.8,
    specularity = 0,
    specularIndex = 40,
    translucency = 0,
    mirror = 0,
  } = attributes;
  if (attributes.lightSource) return { ...DEFAULT_FINISH, ambient: BLACK, diffuse: 0, emission: grey(1) };
  return {
    ...DEFAULT_FINISH,
    ambient: grey(ambience),
    diffuse: diffusion,
    backDiffuse: translucency,
    phong: specularity,
    phongPower: specularIndex,
    reflection: { ...DEFAULT_FINISH.reflection, least: grey(mirror), most: grey(mirror) },
  };
}

/** What the effects of distance go by. */
export interface Surroundings {
  ambient: Rgb;
  focusDistance: number;
}

export function facetStyleOf(attributes: Finishing, surroundings: Surroundings): FacetStyle | undefined {
  const { frame, fill, ink, paper } = attributes;
  const distanceEffect = fadingOf(attributes, surroundings);
  if (!frame && !fill && !distanceEffect) return undefined;
  return { frame: frame || undefined, fill: fill || undefined, ink, paper, distanceEffect };
}

function fadingOf(
  { ambientEffect, distanceEffect }: Finishing,
  { ambient, focusDistance }: Surroundings,
): FacetStyle['distanceEffect'] {
  if (!ambientEffect && !distanceEffect) return undefined;
  const { start = focusDistance / 2, end = focusDistance * 2.5 } = { ...ambientEffect, ...distanceEffect };
  if (end <= start)
    throw new ModelError(`an effect of distance must end beyond its start, not run from ${start} to ${end}`);
  return { color: ambientEffect ? scale(ambient, distanceEffect ? 0.5 : 1) : BLACK, start, end };
}
