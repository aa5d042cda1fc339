import { mix } from '../math/color';
import { greater, lesser } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';

/** See `Panorama` in the scene model. */
@unmanaged
export class Panorama {
  /** One colour for each texel. */
  texels: usize = 0;
  width: i32 = 0;
  height: i32 = 0;
  isZUp: bool = false;

  colorToward(direction: Vec3): v128 {
    const x = <f32>direction.x;
    const rise = <f32>(this.isZUp ? direction.z : direction.y);
    const away = <f32>(this.isZUp ? direction.y : -direction.z);
    const row = (angleOf(sqrt(x * x + away * away), rise) / Mathf.PI) * <f32>this.height - 0.5;
    const top = greater(0, lesser(<i32>floor(row), this.height - 1));
    const bottom = greater(0, lesser(<i32>floor(row) + 1, this.height - 1));
    if (this.width === 1) return mix(this.texel(0, top), this.texel(0, bottom), row - floor(row));

    const column = (0.5 + angleOf(x, away) / (2 * Mathf.PI)) * <f32>this.width - 0.5;
    const left = column < 0 ? this.width - 1 : lesser(<i32>column, this.width - 1);
    const right = left + 1 === this.width ? 0 : left + 1;
    const upper = mix(this.texel(left, top), this.texel(right, top), column - floor(column));
    const lower = mix(this.texel(left, bottom), this.texel(right, bottom), column - floor(column));
    return mix(upper, lower, row - floor(row));
  }

  @inline texel(x: i32, y: i32): v128 {
    return v128.load(this.texels + <usize>(y * this.width + x) * sizeof<v128>());
  }
}

/** atan2 to within 1e-5 (Abramowitz and Stegun, 4.4.49), several times faster than the library's. */
function angleOf(y: f32, x: f32): f32 {
  const ratio = lesser(abs(x), abs(y)) / (greater(abs(x), abs(y)) + 1e-30);
  const s = ratio * ratio;
  let angle: f32 = ratio * (0.999866 + s * (-0.3302995 + s * (0.180141 + s * (-0.085133 + s * 0.0208351))));
  if (abs(y) > abs(x)) angle = Mathf.PI / 2 - angle;
  return copysign(x < 0 ? Mathf.PI - angle : angle, y);
}

/** `texels` is an attribute array, which the panorama takes over. */
export function createPanorama(texels: usize, width: i32, height: i32, isZUp: bool): usize {
  const panorama = create<Panorama>();
  panorama.texels = texels;
  panorama.width = width;
  panorama.height = height;
  panorama.isZUp = isZUp;
  return changetype<usize>(panorama);
}
