import { black, scaled } from '../math/color';
import { shareLeft } from '../math/decay';
import { randomSigned } from '../math/random';
import { greater, smoothstep } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { ColorMap } from '../patterns/color-map';
import { keepVector } from '../patterns/kept';
import { Tint, tintOf } from '../patterns/tint';

/** See `Rainbow` in the scene model. */
@unmanaged
export class Rainbow {
  axis!: Vec3;
  up!: Vec3;
  innerAngle: f64 = 0;
  width: f64 = 0;
  /** No direction outside these cosines with the axis can reach the band. */
  leastCosine: f64 = 0;
  mostCosine: f64 = 0;
  fadeAngle: f64 = 0;
  endAngle: f64 = 0;
  distance: f64 = 0;
  jitter: f64 = 0;
  colors!: ColorMap;
  next: Rainbow | null = null;

  /** Its colour in a direction, with more transmit toward the arc's ends. */
  tintToward(direction: Vec3): Tint | null {
    const cosine = direction.dot(this.axis);
    if (cosine < this.leastCosine || cosine > this.mostCosine) return null;
    const around = Math.atan2(abs(direction.dot(this.up.cross(this.axis))), direction.dot(this.up));
    const place = (Math.acos(cosine) - this.innerAngle) / this.width + this.jitter * randomSigned();
    if (around > this.endAngle || !(place >= 0 && place < 1)) return null;
    const tint = borrow<Tint>();
    this.colors.colorAt(place, tint);
    if (around > this.fadeAngle) {
      const fade = smoothstep((around - this.fadeAngle) / (this.endAngle - this.fadeAngle));
      tint.transmit += <f32>fade * (1 - tint.transmit);
    }
    return tint;
  }
}

/** Where rainbows overlap, their results are averaged. */
export function seenThroughRainbows(
  rainbow: Rainbow | null,
  color: v128,
  direction: Vec3,
  length: f64,
): v128 {
  let sum = black();
  let count = 0;
  while (rainbow !== null) {
    const tint = rainbow.tintToward(direction);
    if (tint !== null) {
      const share = greater<f64>(shareLeft(length / rainbow.distance), tint.transmit);
      const behind = f32x4.mul(color, tintOf(tint.rgb, tint.filter * (1 - share)));
      sum = f32x4.add(sum, f32x4.add(scaled(behind, share), scaled(tint.rgb, 1 - share)));
      count++;
    }
    rainbow = rainbow.next;
  }
  return count === 0 ? color : scaled(sum, 1.0 / count);
}

/** `vectors` holds the axis and up. */
export function createRainbow(
  vectors: usize,
  innerAngle: f64,
  width: f64,
  fadeAngle: f64,
  endAngle: f64,
  distance: f64,
  jitter: f64,
  colors: usize,
  next: usize,
): usize {
  const rainbow = create<Rainbow>();
  rainbow.axis = keepVector(vectors, 0);
  rainbow.up = keepVector(vectors, 1);
  rainbow.innerAngle = innerAngle;
  rainbow.width = width;
  const reach = abs(width) * (0.5 + jitter);
  rainbow.leastCosine = Math.cos(min(innerAngle + width / 2 + reach, Math.PI / 2));
  rainbow.mostCosine = Math.cos(max(innerAngle + width / 2 - reach, 0));
  rainbow.fadeAngle = fadeAngle;
  rainbow.endAngle = endAngle;
  rainbow.distance = distance;
  rainbow.jitter = jitter;
  rainbow.colors = changetype<ColorMap>(colors);
  rainbow.next = changetype<Rainbow>(next);
  return changetype<usize>(rainbow);
}
