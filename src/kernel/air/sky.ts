import { black, rgb, scaled, white } from '../math/color';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { passedBy, Tint } from '../patterns/tint';
import { PigmentList } from './pigment-list';

/** See `Sky` in the scene model. */
@unmanaged
export class Sky {
  emission: v128 = f32x4.splat(0);
  layers: PigmentList | null = null;
  keepsFilterApart: bool = false;

  over(background: v128, direction: Vec3): v128 {
    const tint = borrow<Tint>();
    let color = black();
    // What the layers so far let through, and the products of their colours, filters and transmits.
    let passed = white();
    let stain = white();
    let filter: f32 = 1;
    let transmit: f32 = 1;
    let weight = white();
    let layer = this.layers;
    while (layer !== null) {
      layer.pigment.colorAt(direction, null, tint);
      color = f32x4.add(color, scaled(f32x4.mul(tint.rgb, weight), 1 - tint.filter - tint.transmit));
      if (this.keepsFilterApart) {
        stain = f32x4.mul(stain, tint.rgb);
        filter *= tint.filter;
        transmit *= tint.transmit;
        passed = passedBy(stain, filter, transmit);
        weight = scaled(white(), abs(filter) + abs(transmit));
      } else {
        passed = f32x4.mul(passed, passedBy(tint.rgb, tint.filter, tint.transmit));
        weight = passed;
      }
      layer = layer.next;
    }
    return f32x4.add(f32x4.mul(color, this.emission), f32x4.mul(background, passed));
  }
}

export function createSkySphere(
  layers: usize,
  red: f32,
  green: f32,
  blue: f32,
  keepsFilterApart: bool,
): usize {
  const sky = create<Sky>();
  sky.layers = changetype<PigmentList>(layers);
  sky.emission = rgb(red, green, blue);
  sky.keepsFilterApart = keepsFilterApart;
  return changetype<usize>(sky);
}
