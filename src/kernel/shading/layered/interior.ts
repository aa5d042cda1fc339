import { colorExp, rgb, scaled, white } from '../../math/color';
import { create } from '../../memory/arena';
import { power } from '../../patterns/curves';

const EXPONENTIAL_FADING: f32 = 1000;

/** See `Optics` and `Interior` in the scene model. */
@unmanaged
export class Interior {
  fadeColor: v128 = f32x4.splat(0);
  refractiveIndex: f64 = 0;
  /** 0 if it does not fade. */
  fadePerLength: f64 = 0;
  fadePower: f32 = 0;
  clarity: f32 = 0;
  causticPower: f32 = 0;
  /** Its halos or media, or 0. */
  contents: usize = 0;
  bends: bool = false;

  /** The share of light that is left after a way through it. */
  fadeOver(length: f64): v128 {
    const distance = <f32>(length * this.fadePerLength);
    const lost = f32x4.sub(white(), this.fadeColor);
    if (this.fadePower < EXPONENTIAL_FADING) {
      return f32x4.add(this.fadeColor, scaled(lost, 1 / (1 + power(distance, this.fadePower))));
    }
    return colorExp(scaled(lost, -distance));
  }
}

export function createInterior(
  refractiveIndex: f64,
  bends: bool,
  clarity: f32,
  causticPower: f32,
  contents: usize,
): usize {
  const interior = create<Interior>();
  interior.refractiveIndex = refractiveIndex;
  interior.bends = bends;
  interior.clarity = clarity;
  interior.causticPower = causticPower;
  interior.contents = contents;
  return changetype<usize>(interior);
}

export function setInteriorFade(
  address: usize,
  distance: f64,
  fadePower: f32,
  red: f32,
  green: f32,
  blue: f32,
): void {
  const interior = changetype<Interior>(address);
  interior.fadePerLength = 1 / abs(distance);
  interior.fadePower = fadePower;
  interior.fadeColor = rgb(red, green, blue);
}
