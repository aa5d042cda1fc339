// What a stack of layers does to a shadow ray.

import { black, scaled, white } from '../../math/color';
import { cosinePower } from '../../math/scalar';
import { Transform } from '../../math/transform';
import { Vec3 } from '../../math/vec3';
import { borrow } from '../../memory/scratch';
import { Tint } from '../../patterns/tint';
import { Interior } from './interior';
import { layeredShading } from './settings';
import { Site } from './site';
import { Layer, Texture } from './texture';
import { startVeil, Veil } from './veil';
import { isWithin } from './within';

export function stackFilter(site: Site, stack: Texture, point: Vec3, fromWorld: Transform | null): v128 {
  const material = site.material;
  const own = material.interiorAt(changetype<Layer>(stack.top));
  const fades = own.fadePerLength !== 0 && own.fadePower > 0 && isWithin(site.path.within, material.body);
  const fade = fades ? own.fadeOver(site.shadowStretch) : white();
  const veil = startVeil(stack);
  const pigment = borrow<Tint>();
  let gain: f64 = 1;
  let layer = stack.top;
  while (layer !== null) {
    const interior = material.interiorAt(layer);
    if (layer.pigment.colorAt(point, site.hit, pigment))
      addToFilter(veil, pigment, layer, interior, f32x4.extract_lane(fade, 0));
    if (veil.openness === 0) return black();
    if (interior.causticPower !== 0) {
      const cosine = site.normalOf(layer, point, fromWorld).dot(site.hit.incoming);
      gain *= 1 + cosinePower(<f32>abs(cosine), interior.causticPower);
    }
    layer = layer.below;
  }
  return scaled(layeredShading().layersTint ? f32x4.mul(veil.passed, fade) : veil.passed, gain);
}

/** Where layers do not tint, clarity and fading dim each of a layer's five terms, and so its filtered light twice. */
export function addToFilter(veil: Veil, pigment: Tint, layer: Layer, interior: Interior, fade: f32): void {
  veil.add(pigment, layer);
  if (layeredShading().layersTint) return;
  const share = interior.clarity * fade;
  veil.color = scaled(veil.color, share);
  veil.filter *= share;
  veil.transmit *= share;
}
