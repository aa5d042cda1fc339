// From a coat to the material of the scene model.
import type { Interior } from '../../../scene/layered/interior';
import type { Lamp } from '../../../scene/layered/lamp';
import { isClear, type LayeredMaterial, type Placed } from '../../../scene/layered/material';
import { isClearTexture, isStack, type Layer, type LayeredTexture } from '../../../scene/layered/texture';
import type { Parser } from '../language/parser';
import { compose } from '../language/transforms';
import type { Coat, PlacedTexture } from './coat';
import { EMPTY_INTERIOR } from './interior';

/** What the object itself, and not its modifiers, says of its material. */
export interface Wearer {
  /** A smooth triangle, a patch or a smooth height field. */
  isSmoothPatch?: boolean;
  parts?: readonly LayeredMaterial[];
  /** Those of its light group. */
  lights?: readonly Lamp[];
  seesGlobalLights?: boolean;
}

export function materialOf(parser: Parser, coat: Coat, wearer: Wearer = {}): LayeredMaterial {
  const draft = parser.draft.materials;
  const { texture = { value: draft.defaultTexture }, isHollow, isUvMapped } = coat;
  const hasBentNormal = wearer.isSmoothPatch || topOf(texture.value)?.normal !== undefined;
  const isLitFromBehind = coat.isLitFromBehind || (hasBentNormal && parser.rules.bentNormalsAreLitFromBehind);
  const hasOwnParts = texture.placement || coat.backTexture || coat.interior || wearer.parts || wearer.lights;
  if (hasOwnParts || isClearTexture(texture.value))
    return ownMaterial(parser, coat, texture, wearer, isLitFromBehind);

  const alike = draft.shared.get(texture.value) ?? [];
  const switches = (isHollow ? 1 : 0) + (isUvMapped ? 2 : 0) + (isLitFromBehind ? 4 : 0);
  if (!alike[switches]) {
    alike[switches] = {
      kind: 'layered',
      texture,
      body: draft.bodyCount++,
      isHollow,
      isUvMapped,
      isLitFromBehind,
    };
    draft.shared.set(texture.value, alike);
  }
  return alike[switches];
}

function ownMaterial(
  parser: Parser,
  coat: Coat,
  texture: PlacedTexture,
  { parts, lights, seesGlobalLights = true }: Wearer,
  isLitFromBehind: boolean,
): LayeredMaterial {
  const { backTexture, isHollow, isUvMapped } = coat;
  const { placement, haloPlacement } = texture;
  const material: LayeredMaterial = {
    kind: 'layered',
    texture,
    backTexture,
    interior: coat.interior,
    haloPlacement: placement ? compose(haloPlacement, placement) : haloPlacement,
    body: bodyOf(parser, coat.body ?? coat),
    isHollow,
    isUvMapped,
    isLitFromBehind,
    lights,
    ignoresGlobalLights: !seesGlobalLights,
    parts,
  };
  if (!parser.rules.texturesHoldOptics && (coat.interior || isClear(material)))
    material.interior = withOpticsOf(topOf(texture.value), coat.interior ?? { value: EMPTY_INTERIOR });
  return material;
}

function bodyOf(parser: Parser, coat: Coat): number {
  const draft = parser.draft.materials;
  const body = draft.bodies.get(coat) ?? draft.bodyCount++;
  draft.bodies.set(coat, body);
  return body;
}

/** What a finish says of optics, in the old way, wins over the interior. */
function withOpticsOf(top: Layer | undefined, interior: Placed<Interior>): Placed<Interior> {
  if (!top || (Object.keys(top.finish.optics).length === 0 && interior.value.clarity === undefined))
    return interior;
  return { ...interior, value: { ...interior.value, clarity: 1, ...top.finish.optics } };
}

function topOf(texture: LayeredTexture): Layer | undefined {
  return isStack(texture) ? texture.layers[0] : undefined;
}
