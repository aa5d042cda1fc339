// MTL describes a Phong surface. This finds the physical one that looks most like it.
import { linearFromSrgb } from '../../picture/color-space';
import { DEFAULT_PHYSICAL_MATERIAL, type PhysicalMaterial } from '../../scene/physical-material';
import { PLAIN_LEVEL } from '../../scene/polygons/polygon-mesh';
import { BLACK, grey, type Rgb, scale, WHITE } from '../../scene/vector';
import type { MtlTextures } from './mtl-maps';
import type { MtlMaterial } from './mtl-parser';

// Values of `illum`.
const MATTE = [0, 1];
const MIRROR = [3, 5, 8];
const THIN_GLASS = [4, 9];
const SOLID_GLASS = [6, 7];

/** Exporters write a `Ks` of 0.5 for common plastic, which mirrors 4% head on. */
const REFLECTANCE_PER_KS = 0.08;

export function physicalMaterialOf(source: MtlMaterial, { textures, found }: MtlTextures): PhysicalMaterial {
  const { colors, numbers, maps } = source;
  const { illum = 2, ns, ni = 0, pr, pm } = numbers;
  // Where a map gives the colour, some exporters write black beside it.
  const diffuse = maps.map_kd ? unlessBlack(colors.kd) : colors.kd;
  const isMatte = MATTE.includes(illum) || (colors.ks !== undefined && brightest(colors.ks) <= 0);

  const material: PhysicalMaterial = {
    ...DEFAULT_PHYSICAL_MATERIAL,
    baseColor: linear(diffuse ?? grey(found.has('map_kd') ? 1 : PLAIN_LEVEL)),
    emissive: glow(unlessBlack(colors.ke) ?? (found.has('map_ke') ? WHITE : BLACK)),
    metallic: found.has('map_pm') ? 1 : share(pm ?? 0),
    roughness: found.has('map_pr') ? 1 : share(pr ?? (isMatte ? 1 : roughnessOf(ns, illum))),
    refractiveIndex: ni > 1 ? ni : DEFAULT_PHYSICAL_MATERIAL.refractiveIndex,
    normalScale: (maps.norm ?? maps.bump)?.options.get('-bm')?.[0] ?? 1,
    textures,
  };
  const isPhong = pr === undefined && pm === undefined && !textures.metallicRoughness;
  const seeThrough = transparency(source, found.has('map_d'));
  return {
    ...material,
    ...(isPhong && !seeThrough.transmission ? reflection(source, material.baseColor) : {}),
    ...seeThrough,
  };
}

/** A Phong lobe of exponent n is as wide as a microfacet one of α = √(2 / (n + 2)) (Walter et al., 2007). */
function roughnessOf(exponent: number | undefined, illum: number): number {
  if (exponent === undefined) return illum > 2 ? 0 : DEFAULT_PHYSICAL_MATERIAL.roughness;
  // Where rays are traced, the format's sharpest highlight means a perfect polish.
  if (illum > 2 && exponent >= 1000) return 0;
  return (2 / (Math.max(0, exponent) + 2)) ** 0.25;
}

function reflection(
  { colors: { ks }, numbers: { illum = 2 } }: MtlMaterial,
  diffuse: Rgb,
): Partial<PhysicalMaterial> {
  if (MATTE.includes(illum)) return { specular: BLACK };
  if (!ks) return {};
  if (!MIRROR.includes(illum)) return { specular: scale(each(ks, share), REFLECTANCE_PER_KS) };
  const mirrored = linear(ks);
  return brightest(mirrored) > 2 * brightest(diffuse)
    ? { metallic: 1, baseColor: mirrored }
    : { specular: mirrored };
}

function transparency(
  { colors: { tf }, numbers: { illum = 2, d, tr = 0, ni = 0 } }: MtlMaterial,
  isMapped: boolean,
): Partial<PhysicalMaterial> {
  // Some exporters write `Tr 1` for opaque, and nobody means a surface to be invisible by it.
  const opacity = share(d ?? (tr < 1 ? 1 - tr : 1));
  if (isMapped) return { alphaMode: 'blend', alpha: opacity || 1 };
  if (SOLID_GLASS.includes(illum)) {
    const tint = tf && brightest(tf) > 0 ? linear(tf) : opacity === 1 ? WHITE : undefined;
    return {
      transmission: opacity < 1 ? 1 - opacity : 1,
      ...(tint && { baseColor: tint }),
      ...(ni > 1 && { volume: { attenuationColor: WHITE, attenuationDistance: Infinity } }),
    };
  }
  // Maya writes `illum 4` for every material, so that alone does not make glass.
  if (opacity === 1) return {};
  return THIN_GLASS.includes(illum) ? { transmission: 1 - opacity } : { alphaMode: 'blend', alpha: opacity };
}

function linear(color: Rgb): Rgb {
  return each(color, (level) => linearFromSrgb(share(level)));
}

/** Above 1, a colour is an amount of light. */
function glow(color: Rgb): Rgb {
  return brightest(color) > 1 ? each(color, (level) => Math.max(0, level)) : linear(color);
}

function each([red, green, blue]: Rgb, change: (level: number) => number): Rgb {
  return [change(red), change(green), change(blue)];
}

function unlessBlack(color: Rgb | undefined): Rgb | undefined {
  return color && brightest(color) > 0 ? color : undefined;
}

function brightest(color: Rgb): number {
  return Math.max(...color);
}

function share(value: number): number {
  return Math.min(1, Math.max(0, value));
}
