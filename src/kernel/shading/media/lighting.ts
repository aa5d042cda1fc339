import { filterTally } from '../../bvh/shadow';
import { Light } from '../../lights/light';
import { aimAtPatch, aimAtSquare } from '../../lights/spread';
import { visibility } from '../../lights/visibility';
import { isBlack, scaled } from '../../math/color';
import { cosinePower } from '../../math/scalar';
import { Vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Ray } from '../../ray';
import { ShapeKind } from '../../shapes/shape';
import { Triangle } from '../../shapes/triangle';
import { world } from '../../world';
import { Hit } from '../hit';
import { MediaMaterial } from './material';
import { NEGLIGIBLE } from './settings';
import { filteredInOrder } from './shadow';

/** The ambient colour, and then each light's. `normal` faces the ray. */
export function litColor(hit: Hit, material: MediaMaterial, normal: Vec3, mirrored: Vec3): v128 {
  let color = f32x4.mul(material.ambient, world.ambientLight);
  const toLight = hit.startRay();
  const mark = markScratch();
  let light = world.lights;
  while (light !== null) {
    color = inline.always(withLight(color, hit, material, light, toLight, normal, mirrored));
    releaseScratch(mark);
    light = light.next;
  }
  return color;
}

function withLight(
  color: v128,
  hit: Hit,
  material: MediaMaterial,
  light: Light,
  toLight: Ray,
  normal: Vec3,
  mirrored: Vec3,
): v128 {
  let arriving = light.patch === 0 ? light.aim(toLight) : aimAtPatch(toLight, light);
  let cosine = normal.dot(toLight.direction);
  if (cosine <= 0) {
    if (<ShapeKind>hit.leaf.kind === ShapeKind.Triangle) cosine = facetCosine(hit, toLight.direction, cosine);
    if (cosine <= 0 && material.translucency < NEGLIGIBLE) return color;
  }
  const alignment = <f32>mirrored.dot(toLight.direction);
  if (light.varies && isBlack(arriving)) return color;
  if (!material.isUnshadowed && !light.isShadowless) {
    const share = inline.always(shareArriving(hit, light, toLight));
    if (isBlack(share)) return color;
    arriving = f32x4.mul(arriving, share);
  }
  if (cosine > 0) {
    const response = phong(material.diffuse, cosine, material.specular, alignment, material.shininess);
    return f32x4.add(color, f32x4.mul(arriving, response));
  }
  const shownThrough = phong(
    material.backDiffuse,
    -cosine,
    material.body,
    -alignment,
    material.backShininess,
  );
  return scaled(f32x4.add(color, f32x4.mul(arriving, shownThrough)), material.translucency);
}

/** A smooth triangle whose normal has turned from the light is still lit while its flat face is not. */
function facetCosine(hit: Hit, toLight: Vec3, smoothCosine: f64): f64 {
  const vertices = changetype<Triangle>(hit.leaf).vertices;
  if (vertices === null || vertices.normals === 0) return smoothCosine;
  const cosine = hit.geometricNormal.dot(toLight) * (hit.isOnFront ? 1 : -1);
  return cosine > 0 ? cosine : smoothCosine;
}

function phong(diffuse: v128, cosine: f64, specular: v128, alignment: f32, shininess: f32): v128 {
  const scattered = scaled(diffuse, cosine);
  if (alignment <= 0 || shininess < NEGLIGIBLE || isBlack(specular)) return scattered;
  // Only a normal that is longer than 1 gives an alignment above 1.
  const gleam = alignment > 1 ? Mathf.pow(alignment, shininess) : cosinePower(alignment, shininess);
  return f32x4.add(scattered, f32x4.mul(specular, f32x4.splat(gleam)));
}

/** The quick search settles every shadow but those whose filters have to be taken in order. */
function shareArriving(hit: Hit, light: Light, toLight: Ray): v128 {
  if (light.radius !== 0) aimAtSquare(toLight, light);
  const tally = filterTally();
  const share = visibility(hit, light, toLight, true);
  if (tally === filterTally() || !world.ordersShadows || isBlack(share)) return share;
  return filteredInOrder(toLight);
}
