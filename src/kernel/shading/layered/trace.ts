import { seenThroughAir, skyToward } from '../../air/air';
import { Node } from '../../bvh/node';
import { Ray } from '../../ray';
import { backgroundToward, world } from '../../world';
import { findHit } from '../hit';
import { bounceLight } from './bounce/settings';
import { LayeredMaterial } from './material';
import { Path } from './path';
import { plainColor } from './plain';
import { texturedColor } from './textured';

export function traceLayered(tree: Node, ray: Ray, path: Path): v128 {
  const depth = path.depth;
  const hit = inline.always(findHit(tree, ray, depth));
  let color: v128;
  if (hit === null) color = world.shading.hasFog ? skyToward(ray.direction) : backgroundToward(ray.direction);
  else {
    const layer = changetype<LayeredMaterial>(hit.surface).plainLayer;
    color = layer === null ? texturedColor(hit, path) : inline.always(plainColor(hit, path, layer));
  }
  if (path.within === null && !world.shading.hasFog) return color;

  if (path.bounces > 0 && !bounceLight().seesAir) return color;
  return seenThroughAir(
    color,
    ray,
    hit === null ? null : changetype<LayeredMaterial>(hit.surface),
    path.within,
  );
}
