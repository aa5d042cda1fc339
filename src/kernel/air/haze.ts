import { black, rgb, scaled } from '../math/color';
import { shareLeft } from '../math/decay';
import { greater, lesser } from '../math/scalar';
import { Vec3, vec3, vec3In } from '../math/vec3';
import { create } from '../memory/arena';
import { tintOf } from '../patterns/tint';
import { Turbulence } from '../patterns/turbulence';
import { Ray } from '../ray';

/** See `Haze` in the scene model. */
@unmanaged
export class Haze {
  color: v128 = f32x4.splat(0);
  /** Multiplies what lies behind. */
  tint: v128 = f32x4.splat(0);
  leastShare: f32 = 0;
  thickness: f64 = 0;
  hugsGround: bool = false;
  /** A point's height above the level, in the fog's own units, is its product with `up` less `level`. */
  upX: f64 = 0;
  upY: f64 = 0;
  upZ: f64 = 0;
  level: f64 = 0;
  patches: Turbulence | null = null;
  patchDepth: f64 = 0;
  next: Haze | null = null;

  /** How much shows of what lies at the far end of a stretch of a ray. */
  shareThrough(ray: Ray, from: f64, to: f64): f32 {
    let depth = (to - from) * this.thickness;
    const patches = this.patches;
    if (patches !== null) depth *= this.thinning(patches, ray.at((from + to) / 2), shareLeft(depth));
    if (this.hugsGround) {
      const up = vec3In(this, offsetof<Haze>('upX'));
      const height = up.dot(ray.origin) - this.level;
      const slope = up.dot(ray.direction);
      depth *= meanDensity(height + slope * from, height + slope * to);
    }
    return greater<f32>(shareLeft(depth), this.leastShare);
  }

  /** Patches even out along a long ray, whose `clarity` is low. */
  private thinning(patches: Turbulence, point: Vec3, clarity: f64): f64 {
    if (clarity < 1e-4) return 1;
    const amount = patches.amount;
    const noise = patches.valueAt(vec3(point.x * amount.x, point.y * amount.y, point.z * amount.z));
    return 1 - clarity * lesser<f64>(1, noise * this.patchDepth);
  }
}

/** Between two heights, of a density that is 1 below 0 and 1/(1 + h²) above. */
function meanDensity(one: f64, other: f64): f64 {
  const low = lesser(one, other);
  const high = greater(one, other);
  if (high <= 0) return 1;
  if (low <= 0) return (Mathf.atan(<f32>high) - low) / (high - low);
  if (low === high) return 1 / (1 + low * low);
  return Mathf.atan(<f32>((high - low) / (1 + low * high))) / (high - low);
}

/** Fogs do not hide each other: their colours add up. */
export function seenThroughHazes(haze: Haze | null, color: v128, ray: Ray, length: f64): v128 {
  let glow = black();
  while (haze !== null) {
    const share = haze.shareThrough(ray, 0, length);
    color = f32x4.mul(color, scaled(haze.tint, share));
    glow = f32x4.add(glow, scaled(haze.color, 1 - share));
    haze = haze.next;
  }
  return f32x4.add(color, glow);
}

export function lightThroughHazes(haze: Haze | null, color: v128, ray: Ray, from: f64, to: f64): v128 {
  while (haze !== null) {
    color = f32x4.mul(color, scaled(haze.tint, haze.shareThrough(ray, from, to)));
    haze = haze.next;
  }
  return color;
}

export function createHaze(
  red: f32,
  green: f32,
  blue: f32,
  filter: f32,
  transmit: f32,
  distance: f64,
  next: usize,
): usize {
  const haze = create<Haze>();
  haze.color = rgb(red, green, blue);
  haze.tint = tintOf(haze.color, filter);
  haze.leastShare = transmit;
  haze.thickness = 1 / distance;
  haze.next = changetype<Haze>(next);
  return changetype<usize>(haze);
}

export function groundHaze(address: usize, upX: f64, upY: f64, upZ: f64, level: f64, height: f64): void {
  const haze = changetype<Haze>(address);
  haze.hugsGround = true;
  vec3In(haze, offsetof<Haze>('upX')).set(upX / height, upY / height, upZ / height);
  haze.level = level / height;
}

export function stirHaze(address: usize, turbulence: usize, depth: f64): void {
  changetype<Haze>(address).patches = changetype<Turbulence>(turbulence);
  changetype<Haze>(address).patchDepth = depth;
}
