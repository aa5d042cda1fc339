import { rgb, withoutAlpha } from '../math/color';
import { create } from '../memory/arena';
import { TexelFormat } from '../shared/pattern-kinds';
import { Tint } from './tint';

/** An entry of a palette is red, green, blue, filter and transmit. */
const ENTRY_BYTES: usize = 5 * sizeof<f32>();

/** A pixel, or a mixture of some. */
@unmanaged
export class Texel extends Tint {
  index: f32 = 0;
}

/** A picture's pixels. Rows run from the top. */
@unmanaged
export class Texels {
  format: TexelFormat = TexelFormat.Indexed;
  pixels: usize = 0;
  /** Of f32. */
  table: usize = 0;
  width: i32 = 0;
  height: i32 = 0;

  @inline read(x: i32, y: i32, out: Texel): void {
    const pixel = <usize>(y * this.width + x);
    if (this.format === TexelFormat.Bytes) {
      const bytes = load<u32>(this.pixels + (pixel << 2));
      const color = rgb(
        this.level(bytes & 255),
        this.level((bytes >> 8) & 255),
        this.level((bytes >> 16) & 255),
      );
      out.set(color, 0, <f32>(~bytes >> 24) * <f32>(1.0 / 255));
      out.index = 0;
    } else if (this.format === TexelFormat.Indexed) {
      const index = <usize>load<u8>(this.pixels + pixel);
      const entry = this.table + index * ENTRY_BYTES;
      out.set(withoutAlpha(v128.load(entry)), load<f32>(entry, 12), load<f32>(entry, 16));
      out.index = <f32>index;
    } else {
      const floats = v128.load(this.pixels + pixel * sizeof<v128>());
      out.set(withoutAlpha(floats), 0, <f32>1 - f32x4.extract_lane(floats, 3));
      out.index = 0;
    }
  }

  @inline private level(byte: u32): f32 {
    return load<f32>(this.table + <usize>byte * sizeof<f32>());
  }
}

export function createTexels(
  format: TexelFormat,
  pixels: usize,
  table: usize,
  width: i32,
  height: i32,
): usize {
  const texels = create<Texels>();
  texels.format = format;
  texels.pixels = pixels;
  texels.table = table;
  texels.width = width;
  texels.height = height;
  return changetype<usize>(texels);
}
