// Short cuts for a material that is one layer, either even or opaque. They give what `texturedColor` would.

import { Light } from '../../lights/light';
import { visibility } from '../../lights/visibility';
import { black, isBlack, scaled } from '../../math/color';
import { Vec3 } from '../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../memory/scratch';
import { Tint } from '../../patterns/tint';
import { Ray, startRay } from '../../ray';
import { world } from '../../world';
import { composed } from '../frames';
import { Hit, materialFromWorld } from '../hit';
import { isMatte } from './bounce/surroundings';
import { Finish } from './finish';
import { GRAZING, ownLight } from './lighting';
import { LayeredMaterial } from './material';
import { onwardLight, reflectedLight } from './onward';
import { Path } from './path';
import { layeredShading } from './settings';
import { SLACK } from './shadow';
import { Site, startSite } from './site';
import { readPigment } from './stack';
import { Layer } from './texture';

export function plainColor(hit: Hit, path: Path, layer: Layer): v128 {
  const material = changetype<LayeredMaterial>(hit.surface);
  const finish = layer.finish;
  const facing = hit.facing(hit.smoothNormal);
  let pigment = changetype<Tint>(layer.pigment).rgb;
  let normal = facing;
  if (material.isPatterned) {
    const patterned = inline.always(startSite(hit, path, facing));
    readPatterns(patterned, layer);
    pigment = patterned.pigment;
    normal = patterned.normal;
  }
  const mirrored = hit.incoming.mirrored(normal);
  const isSimple = material.isSimple && layeredShading().hasSimpleLight;
  const isOpaque = isBlack(material.plainPassed);
  let color = black();
  if (isSimple) {
    const shown = f32x4.mul(pigment, f32x4.splat(material.plainOpacity));
    color = inline.always(simpleColor(hit, finish, shown, normal, mirrored));
    if (isOpaque && !finish.reflects) return color;
  }

  const site = inline.always(startSite(hit, path, facing));
  site.pigment = pigment;
  site.opacity = material.plainOpacity;
  site.finish = finish;
  site.normal = normal;
  site.mirrored = mirrored;
  if (!isSimple) color = ownLight(site);
  if (!isOpaque)
    return f32x4.add(color, onwardLight(site, layer, finish.mostReflection, material.plainPassed));
  return finish.reflects ? f32x4.add(color, reflectedLight(site, finish.mostReflection, 1)) : color;
}

/** Sets the site's pigment and normal. */
function readPatterns(site: Site, layer: Layer): void {
  const hit = site.hit;
  const fromWorld = composed(materialFromWorld(hit), site.material.textureFromList);
  const point = fromWorld === null ? hit.point : fromWorld.point(hit.point);
  const normal = isMatte(site.path) ? site.facing : site.normalOf(layer, point, fromWorld);
  const tint = borrow<Tint>();
  inline.always(readPigment(site, layer, point, normal, tint));
  site.pigment = tint.rgb;
  site.normal = normal;
}

/** For a simple material in simple light. `shown` is its pigment, less what passes through. */
function simpleColor(hit: Hit, finish: Finish, shown: v128, normal: Vec3, mirrored: Vec3): v128 {
  const diffuse = f32x4.mul(shown, f32x4.splat(finish.diffuse));
  let color = f32x4.mul(shown, f32x4.add(finish.emission, f32x4.mul(finish.ambient, world.ambientLight)));
  const ray = startRay(hit.point, SLACK);
  const mark = markScratch();
  let lamp = world.lights;
  while (lamp !== null) {
    color = f32x4.add(color, inline.always(simpleLight(hit, finish, lamp, ray, diffuse, normal, mirrored)));
    releaseScratch(mark);
    lamp = lamp.next;
  }
  return color;
}

function simpleLight(
  hit: Hit,
  finish: Finish,
  lamp: Light,
  ray: Ray,
  diffuse: v128,
  normal: Vec3,
  mirrored: Vec3,
): v128 {
  const light = lamp.aim(ray);
  const cosine = normal.dot(ray.direction);
  if (cosine < GRAZING) return black();
  ray.tMax -= SLACK;
  const share = visibility(hit, lamp, ray, true);
  if (isBlack(share)) return black();
  let response = scaled(diffuse, cosine);
  if (finish.hasHighlights) {
    const highlight = finish.highlight(hit.incoming, normal, mirrored, ray.direction, cosine);
    response = f32x4.add(response, f32x4.splat(highlight));
  }
  return f32x4.mul(response, f32x4.mul(light, share));
}
