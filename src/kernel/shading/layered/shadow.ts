import { lightThroughAir } from '../../air/air';
import { nearestHit } from '../../bvh/nearest-hit';
import { Node } from '../../bvh/node';
import { Lamp } from '../../lights/lamp';
import { beginShadowRay, isBlockedAsBefore, occluderSlot, shareUnblocked } from '../../lights/visibility';
import { black, isBlack } from '../../math/color';
import { Ray } from '../../ray';
import { Shape } from '../../shapes/shape';
import { world } from '../../world';
import { describeHit } from '../hit';
import { crossing } from './crossing';
import { LayeredMaterial } from './material';
import { Path } from './path';
import { texturedFilter } from './textured';

/** What is this near to either end of a shadow ray casts no shadow, so a lamp may lie on a wall. */
export const SLACK = 1e-3;
/** No light gets through more surfaces than this. It bounds the scratch memory that a shadow ray takes. */
const MOST_CROSSINGS = 1000;

/** What is left of a lamp's light at the start of a ray that is aimed at it. The ray's span is used up. */
export function lightPassing(tree: Node, lamp: Lamp, light: v128, ray: Ray, path: Path): v128 {
  ray.tMin = SLACK;
  inline.always(beginShadowRay(ray));
  const aperture = lamp.aperture;
  if (aperture !== null && !endsAtAperture(ray, aperture)) return black();
  if (lamp.isShadowless) return light;

  ray.tMax -= SLACK;
  const slot = occluderSlot(lamp, path.depth);
  if (inline.always(isBlockedAsBefore(slot, ray))) return black();

  if (world.ordersShadows || lamp.meetsAir) return lightThroughSurfaces(tree, lamp, light, ray, path, slot);
  return f32x4.mul(light, inline.always(shareUnblocked(tree, slot, ray, true)));
}

function endsAtAperture(ray: Ray, aperture: Node): bool {
  const toAperture = ray.twin();
  const isThrough = nearestHit(aperture, toAperture) !== null;
  ray.tMax = toAperture.tMax;
  return isThrough;
}

/** Takes the surfaces in order, since what lies between them matters. */
function lightThroughSurfaces(tree: Node, lamp: Lamp, light: v128, ray: Ray, from: Path, slot: usize): v128 {
  const length = ray.tMax;
  const path = from.next(from.within, from.weight, 0);
  let last: f64 = 0;
  store<Shape | null>(slot, null);
  for (let crossings = 0; crossings < MOST_CROSSINGS; crossings++) {
    const shape = nearestHit(tree, ray);
    if (shape === null) return lightThroughAir(light, ray, last, length, path.within, lamp.isDimmed, false);
    if (shape.isOpaque) store<Shape>(slot, shape);
    const material = changetype<LayeredMaterial>(ray.surfaceIn(shape));
    if (shape.isOpaque || material.isOpaque) break;

    const t = ray.tMax;
    const hit = describeHit(shape, ray);
    const filter = material.hasVaryingFilter
      ? texturedFilter(hit, path, t - last)
      : material.shadowTransmission;
    light = f32x4.mul(light, filter);
    if (isBlack(light)) break;
    light = lightThroughAir(light, ray, last, t, path.within, lamp.isDimmed, true);
    path.within = crossing(hit, material.interior, path.within);
    last = t;
    ray.tMin = t + SLACK;
    ray.tMax = length;
  }
  return black();
}
