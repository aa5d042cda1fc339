import { black } from '../math/color';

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
    const rgb = this.rgb;
    return (
      f32x4.extract_lane(rgb, 0) * 0.297 +
      f32x4.extract_lane(rgb, 1) * 0.589 +
      f32x4.extract_lane(rgb, 2) * 0.114
    );
  }
}
