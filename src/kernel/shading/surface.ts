import { isBlack, rgb } from '../math/color';

/** What the materials of every shading model start with: all that a shadow ray needs to know. */
@unmanaged
export class Surface {
  shadowTransmission: v128 = f32x4.splat(0);
  /** Only a physical material can have holes. */
  hasCutouts: bool = false;

  get isOpaque(): bool {
    return isBlack(this.shadowTransmission) && !this.hasCutouts;
  }
}

export function setShadowTransmission(surface: usize, red: f32, green: f32, blue: f32): void {
  changetype<Surface>(surface).shadowTransmission = rgb(red, green, blue);
}
