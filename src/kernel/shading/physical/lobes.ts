// How a point of glTF's metal-roughness surface splits the light that it sends to the viewer.

import { brightestChannel, mix, scaled, white, withoutAlpha } from '../../math/color';
import { directionInCap } from '../../math/directions';
import { greater, saturate } from '../../math/scalar';
import { Vec3 } from '../../math/vec3';
import { borrow } from '../../memory/scratch';
import { TextureSlot } from '../../shared/kinds';
import { Hit } from '../hit';
import { PhysicalMaterial } from './material';
import { MeshPoint } from './mesh-point';

/** The three weights add up to no more than 1, and to exactly 1 for a white surface. */
@unmanaged
export class Lobes {
  diffuse: v128 = f32x4.splat(0);
  specular: v128 = f32x4.splat(0);
  transmitted: v128 = f32x4.splat(0);
  /** The specular weight head on. */
  headOn: v128 = f32x4.splat(0);
  /** GGX's alpha: the square of glTF's roughness. */
  spread: f64 = 0;
  /** It faces the viewer. */
  normal!: Vec3;
  toViewer!: Vec3;

  /** The light sent to the viewer for each unit that arrives from a small source of this angular radius. */
  responseTo(toLight: Vec3, lightRadius: f64): v128 {
    const cosine = this.normal.dot(toLight);
    const viewCosine = this.normal.dot(this.toViewer);
    const halfway = toLight.plus(this.toViewer).unit();
    // A wide light blurs a highlight as roughness would (Karis, "Real Shading in Unreal Engine 4", 2013).
    const spread = greater(this.spread + lightRadius / 3, SHARPEST_HIGHLIGHT);
    const facing = this.normal.dot(halfway);
    const falloff = facing * facing * (spread * spread - 1) + 1;
    const density = (spread * spread) / (Math.PI * falloff * falloff);
    const visibility = 0.5 / (2 * cosine * viewCosine * (1 - spread) + (cosine + viewCosine) * spread);
    const fresnel = mix(this.headOn, grazingLimit(this.headOn), fifthPower(1 - halfway.dot(toLight)));
    return f32x4.add(scaled(this.diffuse, cosine / Math.PI), scaled(fresnel, density * visibility * cosine));
  }

  /** The normal of a microfacet that the viewer sees (Dupuy and Benyoub, "Sampling Visible GGX Normals", 2023). */
  facet(): Vec3 {
    if (this.spread === 0) return this.normal;
    const stretched = this.stretch(this.toViewer).unit();
    return this.stretch(directionInCap(this.normal, -stretched.dot(this.normal)).plus(stretched)).unit();
  }

  private stretch(vector: Vec3): Vec3 {
    return vector.times(this.spread).plusScaled(this.normal, vector.dot(this.normal) * (1 - this.spread));
  }
}

const SHARPEST_HIGHLIGHT = 0.015;
/** A normal that would face away from the viewer is turned until it has this cosine. */
const LEAST_VIEW_COSINE = 0.02;

export function lobesAt(hit: Hit, material: PhysicalMaterial, point: MeshPoint, baseColor: v128): Lobes {
  const lobes = borrow<Lobes>();
  lobes.toViewer = hit.incoming.times(-1);
  lobes.normal = shadingNormal(hit, material, point, lobes.toViewer);

  const metalRoughness = point.sample(material.texture(TextureSlot.MetallicRoughness));
  const specularGloss = point.sample(material.texture(TextureSlot.SpecularGlossiness));
  const metallic = material.metallic * f32x4.extract_lane(metalRoughness, 2);
  const gloss: f32 =
    (1 - material.roughness * f32x4.extract_lane(metalRoughness, 1)) * f32x4.extract_lane(specularGloss, 3);
  const transmission =
    material.transmission * f32x4.extract_lane(point.sample(material.texture(TextureSlot.Transmission)), 0);
  lobes.spread = saturate(1 - gloss) * saturate(1 - gloss);

  // Schlick's approximation. A rough surface has no one angle to the viewer, so its rim gains less.
  const rim = fifthPower(1 - outerCosine(hit, material, lobes.normal.dot(lobes.toViewer))) * gloss * gloss;
  const color = withoutAlpha(baseColor);
  const coatHeadOn = f32x4.mul(material.specular, specularGloss);
  const coat = mix(coatHeadOn, grazingLimit(coatHeadOn), rim);
  const body = scaled(color, (1 - metallic) * (1 - brightestChannel(coat)));
  lobes.headOn = mix(coatHeadOn, color, metallic);
  lobes.specular = mix(coat, mix(color, white(), rim), metallic);
  lobes.diffuse = scaled(body, 1 - transmission);
  lobes.transmitted = scaled(body, transmission);
  return lobes;
}

function shadingNormal(hit: Hit, material: PhysicalMaterial, point: MeshPoint, toViewer: Vec3): Vec3 {
  const texture = material.texture(TextureSlot.Normal);
  const outward =
    texture === null
      ? hit.smoothNormal
      : hit.normalToWorld(point.mappedNormal(texture, material.normalScale, hit.ownNormal));
  const normal = hit.isOnFront ? outward : outward.times(-1);
  const cosine = normal.dot(toViewer);
  return cosine >= LEAST_VIEW_COSINE
    ? normal
    : normal.plusScaled(toViewer, LEAST_VIEW_COSINE - cosine).unit();
}

/** Inside a solid, Fresnel's term goes by the angle in the air. */
function outerCosine(hit: Hit, material: PhysicalMaterial, cosine: f64): f64 {
  if (!material.isSolid || hit.isOnFront) return cosine;
  return sqrt(saturate(1 - material.refractiveIndex * material.refractiveIndex * (1 - cosine * cosine)));
}

/** A surface that mirrors nothing head on has no coat, and mirrors nothing at its rim either. */
function grazingLimit(headOn: v128): v128 {
  return scaled(white(), saturate(50 * brightestChannel(headOn)));
}

function fifthPower(x: f64): f64 {
  return x * x * (x * x) * x;
}
