import { seenThroughAir, skyToward } from '../../air/air';
import { Node } from '../../bvh/node';
import { isBlack, scaled } from '../../math/color';
import { Tint } from '../../patterns/tint';
import { Ray } from '../../ray';
import { backgroundToward, world } from '../../world';
import { findHit } from '../hit';
import { surroundingLight } from './bounce/surroundings';
import { lampLightAt } from './lighting';
import { LayeredMaterial } from './material';
import { onwardLight } from './onward';
import { Path } from './path';
import { layeredShading } from './settings';
import { Site, startSite } from './site';
import { Layer } from './texture';
import { texturedColor } from './textured';

export function traceLayered(tree: Node, ray: Ray, path: Path): v128 {
  const depth = path.depth;
  const hit = inline.always(findHit(tree, ray, depth));
  let color: v128;
  if (hit === null) color = world.shading.hasFog ? skyToward(ray.direction) : backgroundToward(ray.direction);
  else {
    const site = inline.always(startSite(hit, path));
    const layer = changetype<LayeredMaterial>(hit.surface).plainLayer;
    color = layer === null ? texturedColor(site) : inline.always(plainColor(site, layer));
  }
  if (path.within === null && !world.shading.hasFog) return color;
  const bounce = layeredShading().bounce;
  if (path.bounces > 0 && bounce !== null && !bounce.seesAir) return color;
  return seenThroughAir(
    color,
    ray,
    hit === null ? null : changetype<LayeredMaterial>(hit.surface),
    path.within,
  );
}

/** What `texturedColor` would give, with nothing to look up. */
function plainColor(site: Site, layer: Layer): v128 {
  const material = site.material;
  const finish = layer.finish;
  site.pigment = changetype<Tint>(layer.pigment).rgb;
  site.opacity = material.plainOpacity;
  site.finish = finish;
  site.normal = site.facing;
  site.mirrored = site.hit.incoming.mirrored(site.facing);
  const glow = f32x4.mul(scaled(site.pigment, site.opacity), inline.always(surroundingLight(site)));
  const color = f32x4.add(glow, inline.always(lampLightAt(site)));
  if (!finish.reflects && isBlack(material.plainPassed)) return color;
  return f32x4.add(color, onwardLight(site, layer, finish.mostReflection, material.plainPassed));
}
