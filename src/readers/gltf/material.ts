import type { Material } from '@gltf-transform/core';
import type {
  EmissiveStrength,
  IOR,
  PBRSpecularGlossiness,
  Specular,
  Transmission,
  Volume,
} from '@gltf-transform/extensions';
import type { Notify } from '../../runtime/errors';
import type { PhysicalMaterial } from '../../scene/physical-material';
import type { Sides } from '../../scene/shape';
import { type Rgb, scale } from '../../scene/vector';
import type { TextureSlots, Textures } from './textures';
import { clamped, color } from './values';

/** A material, and what it asks of the mesh that wears it. */
export interface Finish {
  material: PhysicalMaterial;
  sides: Sides;
  texCoords: number[];
}

const ALPHA_MODES = new Map<string, PhysicalMaterial['alphaMode']>([
  ['MASK', 'mask'],
  ['BLEND', 'blend'],
]);
/** Stands in for the infinite index that glTF writes as 0. */
const HIGHEST_INDEX = 1000;

export async function finishOf(source: Material, pictures: Textures, notify: Notify): Promise<Finish> {
  const glossy = source.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  const clear = source.getExtension<Transmission>('KHR_materials_transmission');
  const strength = source
    .getExtension<EmissiveStrength>('KHR_materials_emissive_strength')
    ?.getEmissiveStrength();
  const isUnlit = source.getExtension('KHR_materials_unlit') !== null;
  const base = glossy?.getDiffuseFactor() ?? source.getBaseColorFactor();
  const index = source.getExtension<IOR>('KHR_materials_ior')?.getIOR() ?? 1.5;
  const refractiveIndex = index === 0 ? HIGHEST_INDEX : clamped('ior', index, 1, HIGHEST_INDEX);
  const slots = slotsOf(source, glossy, clear);
  const { textures, texCoords } = await pictures.fill(isUnlit ? { baseColor: slots.baseColor } : slots);

  const material: PhysicalMaterial = {
    kind: 'physical',
    baseColor: color('baseColorFactor', base),
    alpha: clamped("baseColorFactor's alpha", base[3]),
    alphaMode: ALPHA_MODES.get(source.getAlphaMode()) ?? 'opaque',
    alphaCutoff: clamped('alphaCutoff', source.getAlphaCutoff(), 0, Infinity),
    metallic: glossy ? 0 : clamped('metallicFactor', source.getMetallicFactor()),
    roughness: glossy
      ? 1 - clamped('glossinessFactor', glossy.getGlossinessFactor())
      : clamped('roughnessFactor', source.getRoughnessFactor()),
    specular: glossy
      ? color('specularFactor', glossy.getSpecularFactor())
      : specularOf(source, refractiveIndex, notify),
    emissive: scale(
      color('emissiveFactor', source.getEmissiveFactor(), Infinity),
      clamped('emissiveStrength', strength ?? 1, 0, Infinity),
    ),
    normalScale: clamped("normalTexture's scale", source.getNormalScale(), -Infinity, Infinity),
    occlusionStrength: clamped("occlusionTexture's strength", source.getOcclusionStrength()),
    transmission: clamped('transmissionFactor', clear?.getTransmissionFactor() ?? 0),
    refractiveIndex,
    volume: volumeOf(source),
    isUnlit,
    textures,
  };
  // Light must be able to leave a solid as well as enter it.
  return { material, sides: source.getDoubleSided() || material.volume ? 'both' : 'front', texCoords };
}

function slotsOf(
  source: Material,
  glossy: PBRSpecularGlossiness | null,
  clear: Transmission | null,
): TextureSlots {
  const surface: TextureSlots = glossy
    ? {
        baseColor: [glossy.getDiffuseTexture(), glossy.getDiffuseTextureInfo()],
        specularGlossiness: [
          glossy.getSpecularGlossinessTexture(),
          glossy.getSpecularGlossinessTextureInfo(),
        ],
      }
    : {
        baseColor: [source.getBaseColorTexture(), source.getBaseColorTextureInfo()],
        metallicRoughness: [source.getMetallicRoughnessTexture(), source.getMetallicRoughnessTextureInfo()],
      };
  return {
    ...surface,
    normal: [source.getNormalTexture(), source.getNormalTextureInfo()],
    emissive: [source.getEmissiveTexture(), source.getEmissiveTextureInfo()],
    transmission: [clear?.getTransmissionTexture() ?? null, clear?.getTransmissionTextureInfo() ?? null],
    occlusion: [source.getOcclusionTexture(), source.getOcclusionTextureInfo()],
  };
}

function specularOf(source: Material, refractiveIndex: number, notify: Notify): Rgb | undefined {
  const specular = source.getExtension<Specular>('KHR_materials_specular');
  if (!specular) return undefined;
  if (specular.getSpecularTexture() || specular.getSpecularColorTexture())
    notify("of the extension 'KHR_materials_specular', the factors are drawn and the textures are not");
  const headOn = ((refractiveIndex - 1) / (refractiveIndex + 1)) ** 2;
  const tinted = scale(color('specularColorFactor', specular.getSpecularColorFactor(), Infinity), headOn);
  return scale(
    color('specularColorFactor', [...tinted]),
    clamped('specularFactor', specular.getSpecularFactor()),
  );
}

/** Rays measure the real thickness, so the factor says only whether there is any. */
function volumeOf(source: Material): PhysicalMaterial['volume'] {
  const volume = source.getExtension<Volume>('KHR_materials_volume');
  if (!volume || !(volume.getThicknessFactor() > 0)) return undefined;
  const distance = Number(volume.getAttenuationDistance());
  return {
    attenuationColor: color('attenuationColor', volume.getAttenuationColor()),
    attenuationDistance: distance > 0 ? distance : Infinity,
  };
}
