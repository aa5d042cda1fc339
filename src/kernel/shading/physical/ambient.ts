import { transmissionAlong } from '../../lights/visibility';
import { black, brightestChannel, mix, scaled, white } from '../../math/color';
import { diffuseDirection } from '../../math/directions';
import { Vec3 } from '../../math/vec3';
import { Ambience, TextureSlot } from '../../shared/kinds';
import { Hit } from '../hit';
import { onSideOf } from './directions';
import { Lobes } from './lobes';
import { PhysicalMaterial } from './material';
import { MeshPoint } from './mesh-point';
import { Path } from './path';
import { settings } from './settings';

/** Where bounce light is not traced, a blocked direction is taken to give this share of it, tinted by the surface. */
const GUESSED_BOUNCE = 0.45;
/** A reflection shows only the surroundings if it is dim and blurred, or as blurred as a matt surface's light. */
const MATT_SPREAD = 0.5;
const BLURRED_SPREAD = 0.16;
const DIM_REFLECTION: f32 = 0.15;

/** Light that adds less to its pixel is not worth a ray. */
const FAINT_AMBIENT: f32 = 0.02;

/** Blackens the lobes that it accounts for, so that no ray follows them. */
export function takeAmbientLight(
  hit: Hit,
  material: PhysicalMaterial,
  point: MeshPoint,
  lobes: Lobes,
  path: Path,
): v128 {
  const painted = f32x4.extract_lane(point.sample(material.texture(TextureSlot.Occlusion)), 0);
  const isBlurred =
    lobes.spread > (brightestChannel(lobes.specular) < DIM_REFLECTION ? BLURRED_SPREAD : MATT_SPREAD);
  const blurred = isBlurred ? lobes.specular : black();
  const openness = opennessAt(hit, lobes.normal, f32x4.add(lobes.diffuse, blurred), path);
  let ambient = f32x4.mul(lobes.diffuse, settings().irradiance.colorToward(lobes.normal));
  if (isBlurred) {
    // The rougher the surface, the nearer its normal the middle of what it mirrors lies.
    const middle = hit.incoming
      .mirrored(lobes.normal)
      .times(1 - lobes.spread)
      .plusScaled(lobes.normal, lobes.spread);
    ambient = f32x4.add(ambient, f32x4.mul(blurred, settings().irradiance.colorToward(middle)));
    lobes.specular = black();
  }
  lobes.diffuse = black();
  return scaled(f32x4.mul(ambient, openness), 1 + material.occlusionStrength * (painted - 1));
}

/** How much of the surroundings' light reaches the hit, judged by one ray. */
function opennessAt(hit: Hit, normal: Vec3, albedo: v128, path: Path): v128 {
  if (settings().ambience === Ambience.Flat || brightestChannel(albedo) * path.weight < FAINT_AMBIENT)
    return white();
  const passed = transmissionAlong(hit.spawn(onSideOf(hit, diffuseDirection(normal), true)));
  const bounced = mix(scaled(albedo, GUESSED_BOUNCE), white(), GUESSED_BOUNCE / 2);
  return f32x4.pmax(passed, bounced);
}
