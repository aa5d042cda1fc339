import { rgb } from '../math/color';
import { create } from '../memory/arena';
import { Bump } from '../textures/bump';
import { Paint } from '../textures/paint';
import { Surface } from './surface';

/** See `Material` in the scene model. */
@unmanaged
export class Material extends Surface {
  glow: v128 = f32x4.splat(0);
  transmission: v128 = f32x4.splat(0);
  refractiveIndex: f64 = 0;
  diffuse!: Paint;
  bumps: Bump | null = null;
  highlight: f32 = 0;
  shininess: f32 = 0;
  reflection: f32 = 0;
}

export function createMaterial(
  diffuse: usize,
  bumps: usize,
  highlight: f32,
  shininess: f32,
  reflection: f32,
  refractiveIndex: f64,
): usize {
  const material = create<Material>();
  material.diffuse = changetype<Paint>(diffuse);
  material.bumps = changetype<Bump | null>(bumps);
  material.highlight = highlight;
  material.shininess = shininess;
  material.reflection = reflection;
  material.refractiveIndex = refractiveIndex;
  return changetype<usize>(material);
}

export function setGlow(material: usize, red: f32, green: f32, blue: f32): void {
  changetype<Material>(material).glow = rgb(red, green, blue);
}

export function setTransmission(material: usize, red: f32, green: f32, blue: f32): void {
  changetype<Material>(material).transmission = rgb(red, green, blue);
}
