import type { RgbaPicture } from '../picture/rgba';
import { BLACK, type Rgb, WHITE } from './vector';

export type Wrap = 'repeat' | 'mirror' | 'clamp';

/** A picture laid on a mesh. (0, 0) is its top left, and (1, 1) its bottom right. */
export interface ImageTexture {
  /** Textures that share a picture object share its memory. */
  picture: RgbaPicture;
  /** Which of the mesh's `uvSets`. Default: 0. */
  uvSet?: 0 | 1;
  /** (u, v) becomes (a·u + c·v + e, b·u + d·v + f). */
  transform?: readonly [a: number, b: number, c: number, d: number, e: number, f: number];
  /** Default: repeat. */
  wrap?: readonly [u: Wrap, v: Wrap];
  /** Enlarged texels stay sharp squares. */
  isPixelated?: boolean;
}

/** Each texture multiplies the factor of its name, with glTF's channels and colour spaces. */
export interface PhysicalTextures {
  /** sRGB colour, and alpha. */
  baseColor?: ImageTexture;
  /** Roughness in green, and metalness in blue. */
  metallicRoughness?: ImageTexture;
  /** sRGB `specular` colour, and in alpha a factor for 1 − roughness. */
  specularGlossiness?: ImageTexture;
  /** Red points along +u, and green up the picture. */
  normal?: ImageTexture;
  /** In red. */
  occlusion?: ImageTexture;
  /** sRGB. */
  emissive?: ImageTexture;
  /** In red. */
  transmission?: ImageTexture;
}

/** glTF's metal-roughness surface, for the physical shading model. Colours are linear light. */
export interface PhysicalMaterial {
  kind: 'physical';
  baseColor: Rgb;
  alpha: number;
  alphaMode: 'opaque' | 'mask' | 'blend';
  alphaCutoff: number;
  metallic: number;
  roughness: number;
  /** What the part that is not metal mirrors head on. Default: as its refractive index gives. */
  specular?: Rgb;
  emissive: Rgb;
  normalScale: number;
  occlusionStrength: number;
  transmission: number;
  refractiveIndex: number;
  /** A solid bends light, which keeps `attenuationColor` of itself over each `attenuationDistance`. Default: a thin wall. */
  volume?: { attenuationColor: Rgb; attenuationDistance: number };
  isUnlit: boolean;
  textures: PhysicalTextures;
}

/** White plastic. */
export const DEFAULT_PHYSICAL_MATERIAL: PhysicalMaterial = {
  kind: 'physical',
  baseColor: WHITE,
  alpha: 1,
  alphaMode: 'opaque',
  alphaCutoff: 0.5,
  metallic: 0,
  roughness: 0.5,
  emissive: BLACK,
  normalScale: 1,
  occlusionStrength: 1,
  transmission: 0,
  refractiveIndex: 1.5,
  isUnlit: false,
  textures: {},
};
