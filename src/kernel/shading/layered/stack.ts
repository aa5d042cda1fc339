import { black, white } from '../../math/color';
import { Transform } from '../../math/transform';
import { Vec3 } from '../../math/vec3';
import { borrow } from '../../memory/scratch';
import { Tint } from '../../patterns/tint';
import { isMatte } from './bounce/surroundings';
import { filmThicknessAt } from './film';
import { ownLight } from './lighting';
import { onwardLight, reflectedLight } from './onward';
import { Site } from './site';
import { Layer, Texture } from './texture';
import { startVeil } from './veil';
import { isWithin, refractiveIndexWithin } from './within';

/** The light that leaves a stack of layers along the ray. `point` is in the stack's space. */
export function stackColor(site: Site, stack: Texture, point: Vec3, fromWorld: Transform | null): v128 {
  const top = changetype<Layer>(stack.top);
  const veil = startVeil(stack);
  const pigment = borrow<Tint>();
  let topNormal = site.facing;
  let topReflection = black();
  let color = black();
  let layer = stack.top;
  while (layer !== null && veil.isOpen) {
    const finish = layer.finish;
    const normal = isMatte(site.path) ? site.facing : site.normalOf(layer, point, fromWorld);
    const isPainted = readPigment(site, layer, point, normal, pigment);
    site.pigment = pigment.rgb;
    site.opacity = isPainted ? veil.opacityOf(pigment, layer) : 0;
    takeUp(site, layer, normal);
    color = f32x4.add(color, f32x4.mul(veil.tint, ownLight(site)));

    const reflection = finish.reflects ? reflectionOf(site, top) : black();
    if (layer === top) {
      topNormal = normal;
      topReflection = reflection;
    } else if (finish.reflects) color = f32x4.add(color, reflectedLight(site, reflection, veil.openness));

    if (isPainted) veil.add(pigment, layer);
    if (isPainted && finish.conservesEnergy) veil.dim(f32x4.pmin(white(), f32x4.sub(white(), reflection)));
    layer = layer.below;
  }
  const isOpen = veil.isOpen;
  if (!isOpen && !top.finish.reflects) return color;
  if (top.below !== null) takeUp(site, top, topNormal);
  return f32x4.add(color, onwardLight(site, top, topReflection, isOpen ? veil.passed : black()));
}

/** Patterns of slope see the layer's own normal. Returns false where the pigment has nothing to show. */
export function readPigment(site: Site, layer: Layer, point: Vec3, normal: Vec3, out: Tint): bool {
  const hit = site.hit;
  const smoothNormal = hit.smoothNormal;
  hit.smoothNormal = normal;
  const isPainted = layer.pigment.colorAt(point, hit, out);
  hit.smoothNormal = smoothNormal;
  return isPainted;
}

function takeUp(site: Site, layer: Layer, normal: Vec3): void {
  site.finish = layer.finish;
  site.normal = normal;
  site.mirrored = site.hit.incoming.mirrored(normal);
  if (layer.finish.film > 0) site.filmThickness = filmThicknessAt(layer.finish, site.hit.point);
}

function reflectionOf(site: Site, top: Layer): v128 {
  const indexRatio = site.finish.isFresnel ? indexRatioAt(site, top) : 1;
  return site.finish.reflectionAt(-site.normal.dot(site.hit.incoming), indexRatio, site.pigment);
}

/** The refractive index beyond the surface, over that before it. */
function indexRatioAt(site: Site, top: Layer): f64 {
  const within = site.path.within;
  const own = site.material.interiorAt(top).refractiveIndex;
  if (within === null || !isWithin(within, site.material.body)) return own / refractiveIndexWithin(within);
  // POV-Ray takes the last body entered for what lies beyond, even if that is the one being left.
  return (within.outer === null ? 1 : within.interior.refractiveIndex) / own;
}
