// Pictures for textures, each with its chain of halved copies (Williams, "Pyramidal Parametrics", 1983).

import { greater, lesser } from '../math/scalar';
import { linearFromSrgb, srgbFromLinear } from '../math/srgb';
import { allocate, create } from '../memory/arena';

/** Fine enough to tell the darkest sRGB bytes apart. */
const LIGHT_STEPS = 4096;

@unmanaged
export class Image {
  width: i32 = 0;
  height: i32 = 0;
  /** Red, green, blue and alpha bytes, top row first. */
  pixels: usize = 0;
  /** The f32 light of each sRGB byte, or 0 if the bytes are linear. */
  decoding: usize = 0;
  halved: Image | null = null;

  /** Linear, with alpha in the fourth lane. */
  @inline texel(x: i32, y: i32): v128 {
    const address = this.pixels + ((<usize>(y * this.width + x)) << 2);
    const bytes = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(address)));
    let value = f32x4.mul(f32x4.convert_i32x4_s(bytes), f32x4.splat(1 / <f32>255));
    if (this.decoding === 0) return value;
    value = v128.load32_lane(this.decoding + ((<usize>load<u8>(address, 0)) << 2), value, 0);
    value = v128.load32_lane(this.decoding + ((<usize>load<u8>(address, 1)) << 2), value, 1);
    return v128.load32_lane(this.decoding + ((<usize>load<u8>(address, 2)) << 2), value, 2);
  }
}

let srgbDecoding: usize = 0;
let srgbEncoding: usize = 0;

function prepareSrgbTables(): void {
  srgbDecoding = allocate(256 * sizeof<f32>());
  for (let byte: usize = 0; byte < 256; byte++)
    store<f32>(srgbDecoding + (byte << 2), linearFromSrgb(<f32>byte / 255));
  srgbEncoding = allocate(LIGHT_STEPS + 1);
  for (let step = 0; step <= LIGHT_STEPS; step++) {
    store<u8>(srgbEncoding + step, <u8>nearest<f32>(255 * srgbFromLinear(<f32>step / <f32>LIGHT_STEPS)));
  }
}

/** The image takes over `pixels`. */
export function createImage(pixels: usize, width: i32, height: i32, isSrgb: bool): usize {
  if (isSrgb && srgbDecoding === 0) prepareSrgbTables();
  const image = create<Image>();
  image.width = width;
  image.height = height;
  image.pixels = pixels;
  image.decoding = isSrgb ? srgbDecoding : 0;
  if (width > 1 || height > 1) image.halved = halve(image);
  return changetype<usize>(image);
}

function halve(image: Image): Image {
  const width = greater(1, (image.width + 1) >> 1);
  const height = greater(1, (image.height + 1) >> 1);
  const pixels = allocate(<usize>(width * height) * 4);
  for (let y = 0; y < height; y++) halveRow(image, y, pixels + <usize>(y * width) * 4, width);
  return changetype<Image>(createImage(pixels, width, height, image.decoding !== 0));
}

function halveRow(image: Image, y: i32, row: usize, width: i32): void {
  const below = lesser(2 * y + 1, image.height - 1);
  const colorSteps: f32 = image.decoding === 0 ? 255 : <f32>LIGHT_STEPS;
  const stepsPerSum = f32x4.mul(f32x4(colorSteps, colorSteps, colorSteps, 255), f32x4.splat(0.25));
  for (let x = 0; x < width; x++, row += 4) {
    const right = lesser(2 * x + 1, image.width - 1);
    const upper = f32x4.add(image.texel(2 * x, 2 * y), image.texel(right, 2 * y));
    const lower = f32x4.add(image.texel(2 * x, below), image.texel(right, below));
    const steps = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(f32x4.add(upper, lower), stepsPerSum)));
    store<u8>(row, byteOf(image, i32x4.extract_lane(steps, 0)), 0);
    store<u8>(row, byteOf(image, i32x4.extract_lane(steps, 1)), 1);
    store<u8>(row, byteOf(image, i32x4.extract_lane(steps, 2)), 2);
    store<u8>(row, i32x4.extract_lane(steps, 3), 3);
  }
}

function byteOf(image: Image, step: i32): i32 {
  return image.decoding === 0 ? step : load<u8>(srgbEncoding + step);
}
