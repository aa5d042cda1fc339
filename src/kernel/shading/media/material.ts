import { scaled } from '../../math/color';
import { vec3At } from '../../math/vec3';
import { create } from '../../memory/arena';
import { world } from '../../world';
import { Surface } from '../surface';
import { mediaSettings, NEGLIGIBLE } from './settings';

/** See `MediaMaterial` in the scene model. */
@unmanaged
export class MediaMaterial extends Surface {
  ambient: v128 = f32x4.splat(0);
  diffuse: v128 = f32x4.splat(0);
  specular: v128 = f32x4.splat(0);
  body: v128 = f32x4.splat(0);
  backDiffuse: v128 = f32x4.splat(0);
  refractiveIndex: f64 = 0;
  shininess: f32 = 0;
  backShininess: f32 = 0;
  reflection: f32 = 0;
  transparency: f32 = 0;
  translucency: f32 = 0;
  clarity: f32 = 0;
  isUnshadowed: bool = false;

  @inline get transmission(): v128 {
    return f32x4.mul(this.body, f32x4.splat(this.transparency));
  }

  copy(other: MediaMaterial): MediaMaterial {
    memory.copy(changetype<usize>(this), changetype<usize>(other), offsetof<MediaMaterial>());
    return this;
  }

  tint(color: v128): void {
    this.ambient = f32x4.mul(this.ambient, color);
    this.diffuse = f32x4.mul(this.diffuse, color);
  }

  /** Tints highlights and reflections too. */
  dye(color: v128): void {
    this.tint(color);
    this.specular = f32x4.mul(this.specular, color);
  }

  blendToward(other: MediaMaterial, share: f32): void {
    this.ambient = blend(this.ambient, other.ambient, share);
    this.diffuse = blend(this.diffuse, other.diffuse, share);
    this.specular = blend(this.specular, other.specular, share);
    this.body = blend(this.body, other.body, share);
    this.backDiffuse = blend(this.backDiffuse, other.backDiffuse, share);
    this.refractiveIndex += (other.refractiveIndex - this.refractiveIndex) * share;
    this.shininess += (other.shininess - this.shininess) * share;
    this.backShininess += (other.backShininess - this.backShininess) * share;
    this.reflection += (other.reflection - this.reflection) * share;
    this.transparency += (other.transparency - this.transparency) * share;
    this.translucency += (other.translucency - this.translucency) * share;
    this.clarity += (other.clarity - this.clarity) * share;
    this.isUnshadowed = other.isUnshadowed && (this.isUnshadowed || share > 1 - NEGLIGIBLE);
  }
}

/** Unlike `mix`, this goes on past `to`. */
function blend(from: v128, to: v128, share: f32): v128 {
  return f32x4.add(from, scaled(f32x4.sub(to, from), share));
}

/** `colors` holds the ambient, diffuse, specular, body and back diffuse colours. */
export function createMediaMaterial(
  colors: usize,
  shininess: f32,
  backShininess: f32,
  reflection: f32,
  transparency: f32,
  translucency: f32,
  clarity: f32,
  refractiveIndex: f64,
  isUnshadowed: bool,
): usize {
  const material = create<MediaMaterial>();
  material.ambient = vec3At(colors, 0).toFloats();
  material.diffuse = vec3At(colors, 1).toFloats();
  material.specular = vec3At(colors, 2).toFloats();
  material.body = vec3At(colors, 3).toFloats();
  material.backDiffuse = vec3At(colors, 4).toFloats();
  material.shininess = shininess;
  material.backShininess = backShininess;
  material.reflection = reflection;
  material.transparency = transparency;
  material.translucency = translucency;
  material.clarity = clarity;
  material.refractiveIndex = refractiveIndex;
  material.isUnshadowed = isUnshadowed;
  if (transparency >= NEGLIGIBLE && mediaSettings().filtersShadows) {
    material.shadowTransmission = material.transmission;
    if (clarity !== 1) world.ordersShadows = true;
  }
  return changetype<usize>(material);
}
