import { black, luma, scaled, white } from '../math/color';

/** A colour, and how much light it lets through: tinted, and untinted. */
@unmanaged
export class Tint {
  rgb: v128 = black();
  filter: f32 = 0;
  transmit: f32 = 0;

  @inline set(rgb: v128, filter: f32, transmit: f32): void {
    this.rgb = rgb;
    this.filter = filter;
    this.transmit = transmit;
  }

  @inline copy(other: Tint): void {
    this.set(other.rgb, other.filter, other.transmit);
  }

  @inline clear(): void {
    this.set(black(), 0, 0);
  }

  @inline add(other: Tint, weight: f32): void {
    this.rgb = f32x4.add(this.rgb, f32x4.mul(other.rgb, f32x4.splat(weight)));
    this.filter += other.filter * weight;
    this.transmit += other.transmit * weight;
  }

  @inline setBetween(from: Tint, to: Tint, share: f32): void {
    this.rgb = f32x4.add(from.rgb, f32x4.mul(f32x4.sub(to.rgb, from.rgb), f32x4.splat(share)));
    this.filter = from.filter + (to.filter - from.filter) * share;
    this.transmit = from.transmit + (to.transmit - from.transmit) * share;
  }

  @inline get grey(): f32 {
    return luma(this.rgb);
  }
}

/** The share of light that a colour lets through. */
export function passedBy(color: v128, filter: f32, transmit: f32): v128 {
  return f32x4.add(scaled(color, filter), scaled(white(), transmit));
}

/** What multiplies light that takes on so much of a colour. */
export function tintOf(color: v128, share: f64): v128 {
  return f32x4.add(white(), scaled(f32x4.sub(color, white()), share));
}
