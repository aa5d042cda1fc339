import { rgb } from '../../math/color';
import { allocate, create } from '../../memory/arena';
import { AlphaMode, TextureSlot } from '../../shared/kinds';
import { ImageTexture } from '../../textures/image-texture';
import { Surface } from '../surface';

const TEXTURE_SLOTS: usize = 8;

/** See `PhysicalMaterial` in the scene model. */
@unmanaged
export class PhysicalMaterial extends Surface {
  /** With alpha in the fourth lane. */
  baseColor: v128 = f32x4.splat(0);
  specular: v128 = f32x4.splat(0);
  emissive: v128 = f32x4.splat(0);
  /** The natural logarithm of what a solid keeps of light over a unit of distance. */
  logAttenuation: v128 = f32x4.splat(0);
  metallic: f32 = 0;
  roughness: f32 = 0;
  transmission: f32 = 0;
  refractiveIndex: f32 = 0;
  normalScale: f32 = 0;
  occlusionStrength: f32 = 0;
  alphaCutoff: f32 = 0;
  alphaMode: AlphaMode = AlphaMode.Opaque;
  isSolid: bool = false;
  isUnlit: bool = false;
  textures: usize = 0;

  @inline texture(slot: TextureSlot): ImageTexture | null {
    return load<ImageTexture | null>(this.textures + <usize>slot * sizeof<usize>());
  }

  /** How much of a point with this alpha is there. */
  @inline coverage(alpha: f32): f32 {
    if (this.alphaMode === AlphaMode.Blend) return alpha;
    return this.alphaMode === AlphaMode.Opaque || alpha >= this.alphaCutoff ? 1 : 0;
  }
}

export function createPhysicalMaterial(
  metallic: f32,
  roughness: f32,
  transmission: f32,
  refractiveIndex: f32,
  normalScale: f32,
  occlusionStrength: f32,
  isUnlit: bool,
): usize {
  const material = create<PhysicalMaterial>();
  material.metallic = metallic;
  material.roughness = roughness;
  material.transmission = transmission;
  material.refractiveIndex = refractiveIndex;
  material.normalScale = normalScale;
  material.occlusionStrength = occlusionStrength;
  material.isUnlit = isUnlit;
  material.textures = allocate(TEXTURE_SLOTS * sizeof<usize>());
  return changetype<usize>(material);
}

export function setBaseColor(
  address: usize,
  red: f32,
  green: f32,
  blue: f32,
  alpha: f32,
  mode: AlphaMode,
  cutoff: f32,
): void {
  const material = changetype<PhysicalMaterial>(address);
  material.baseColor = f32x4(red, green, blue, alpha);
  material.alphaMode = mode;
  material.alphaCutoff = cutoff;
  material.hasCutouts = mode !== AlphaMode.Opaque;
}

export function setSpecular(material: usize, red: f32, green: f32, blue: f32): void {
  changetype<PhysicalMaterial>(material).specular = rgb(red, green, blue);
}

export function setEmissive(material: usize, red: f32, green: f32, blue: f32): void {
  changetype<PhysicalMaterial>(material).emissive = rgb(red, green, blue);
}

export function setSolid(material: usize, logRed: f32, logGreen: f32, logBlue: f32): void {
  changetype<PhysicalMaterial>(material).isSolid = true;
  changetype<PhysicalMaterial>(material).logAttenuation = rgb(logRed, logGreen, logBlue);
}

export function setTexture(material: usize, slot: TextureSlot, texture: usize): void {
  store<usize>(changetype<PhysicalMaterial>(material).textures + <usize>slot * sizeof<usize>(), texture);
}
