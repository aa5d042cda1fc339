import { AlphaMode, TextureSlot, Wrap } from '../../kernel/shared/kinds';
import type { ImageTexture, PhysicalMaterial, PhysicalTextures } from '../../scene/physical-material';
import { grey, scale } from '../../scene/vector';
import type { Tracer } from '../tracer';
import { uploadImage } from './image';
import { memberOf } from './member-of';

const SLOTS: [name: keyof PhysicalTextures, slot: TextureSlot, isSrgb: boolean][] = [
  ['baseColor', TextureSlot.BaseColor, true],
  ['metallicRoughness', TextureSlot.MetallicRoughness, false],
  ['specularGlossiness', TextureSlot.SpecularGlossiness, true],
  ['normal', TextureSlot.Normal, false],
  ['occlusion', TextureSlot.Occlusion, false],
  ['emissive', TextureSlot.Emissive, true],
  ['transmission', TextureSlot.Transmission, false],
];

/** Shadow rays do not bend, so they lose a little more at each wall of glass, which gives it a shadow. */
const GLASS_SHADOW = 0.85;
const LAMP_GLOW = 0.5;
/** The logarithm of no light at all would give NaN at a distance of 0. */
const DARKEST = 1e-6;

export function createPhysicalMaterial(tracer: Tracer, material: PhysicalMaterial): number {
  const { api } = tracer;
  const { baseColor, metallic, roughness, transmission, refractiveIndex, volume } = material;
  const address = api.createPhysicalMaterial(
    metallic,
    roughness,
    transmission,
    refractiveIndex,
    material.normalScale,
    material.occlusionStrength,
    material.isUnlit,
  );
  api.setBaseColor(
    address,
    ...baseColor,
    material.alpha,
    memberOf(AlphaMode, material.alphaMode),
    material.alphaCutoff,
  );
  api.setSpecular(
    address,
    ...(material.specular ?? grey(((refractiveIndex - 1) / (refractiveIndex + 1)) ** 2)),
  );
  api.setEmissive(address, ...material.emissive);
  const clearness = material.textures.metallicRoughness ? transmission : transmission * (1 - metallic);
  // Modellers put a light inside its bulb or shade, since most viewers draw no shadows.
  const isLamp = !material.textures.emissive && Math.max(...material.emissive) >= LAMP_GLOW;
  api.setShadowTransmission(address, ...(isLamp ? grey(1) : scale(baseColor, clearness * GLASS_SHADOW)));
  if (volume) {
    const [red, green, blue] = volume.attenuationColor.map(
      (kept) => Math.log(Math.max(kept, DARKEST)) / volume.attenuationDistance,
    );
    api.setSolid(address, red, green, blue);
  }
  for (const [name, slot, isSrgb] of SLOTS) {
    const texture = material.textures[name];
    if (texture) api.setTexture(address, slot, createTexture(tracer, texture, isSrgb));
  }
  return address;
}

function createTexture(tracer: Tracer, texture: ImageTexture, isSrgb: boolean): number {
  const {
    picture,
    uvSet,
    transform = [1, 0, 0, 1, 0, 0],
    wrap = ['repeat', 'repeat'],
    isPixelated = false,
  } = texture;

  return tracer.api.createImageTexture(
    uploadImage(tracer, picture, isSrgb),
    uvSet === 1,
    ...transform,
    memberOf(Wrap, wrap[0]),
    memberOf(Wrap, wrap[1]),
    isPixelated,
  );
}
