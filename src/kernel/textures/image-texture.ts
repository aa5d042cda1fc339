import { mix } from '../math/color';
import { total } from '../math/lanes';
import { greater, lesser } from '../math/scalar';
import { create } from '../memory/arena';
import { Wrap } from '../shared/kinds';
import { Image } from './image';

/** See `ImageTexture` in the scene model. */
@unmanaged
export class ImageTexture {
  /** Dotted with a mesh's two sets of u and v, these give the picture's, less its shift. */
  weightsU: v128 = f32x4.splat(0);
  weightsV: v128 = f32x4.splat(0);
  shiftU: f32 = 0;
  shiftV: f32 = 0;
  image!: Image;
  wrapU: Wrap = Wrap.Repeat;
  wrapV: Wrap = Wrap.Repeat;
  isPixelated: bool = false;

  @inline acrossOf(uvs: v128): f32 {
    return total(f32x4.mul(uvs, this.weightsU));
  }

  @inline downOf(uvs: v128): f32 {
    return total(f32x4.mul(uvs, this.weightsV));
  }

  /** The mean over a patch that covers `area` of the whole picture. */
  sample(uvs: v128, area: f32): v128 {
    const u = this.acrossOf(uvs) + this.shiftU;
    const v = this.downOf(uvs) + this.shiftV;
    let image = this.image;
    let texels = area * <f32>image.width * <f32>image.height;
    if (!(texels > 1)) return this.isPixelated ? this.nearestTexel(u, v) : this.bilinear(image, u, v);

    let halved = image.halved;
    while (halved !== null && texels >= 4) {
      image = halved;
      halved = image.halved;
      texels *= 0.25;
    }
    const finer =
      this.isPixelated && image === this.image ? this.nearestTexel(u, v) : this.bilinear(image, u, v);
    return halved === null ? finer : mix(finer, this.bilinear(halved, u, v), sqrt(texels) - 1);
  }

  private nearestTexel(u: f32, v: f32): v128 {
    const image = this.image;
    const x = wrapped(<i32>floor(u * <f32>image.width), image.width, this.wrapU);
    return image.texel(x, wrapped(<i32>floor(v * <f32>image.height), image.height, this.wrapV));
  }

  private bilinear(image: Image, u: f32, v: f32): v128 {
    const x = u * <f32>image.width - 0.5;
    const y = v * <f32>image.height - 0.5;
    const left = wrapped(<i32>floor(x), image.width, this.wrapU);
    const right = wrapped(<i32>floor(x) + 1, image.width, this.wrapU);
    const top = wrapped(<i32>floor(y), image.height, this.wrapV);
    const bottom = wrapped(<i32>floor(y) + 1, image.height, this.wrapV);
    const upper = mix(image.texel(left, top), image.texel(right, top), x - floor(x));
    const lower = mix(image.texel(left, bottom), image.texel(right, bottom), x - floor(x));
    return mix(upper, lower, y - floor(y));
  }
}

function wrapped(index: i32, length: i32, wrap: Wrap): i32 {
  if (<u32>index < <u32>length) return index;
  if (wrap === Wrap.Clamp) return greater(0, lesser(index, length - 1));
  const period = wrap === Wrap.Repeat ? length : 2 * length;
  const place = ((index % period) + period) % period;
  return place < length ? place : period - 1 - place;
}

/** (u, v) of the chosen set becomes (a·u + c·v + e, b·u + d·v + f). */
export function createImageTexture(
  image: usize,
  usesSecondSet: bool,
  a: f32,
  b: f32,
  c: f32,
  d: f32,
  e: f32,
  f: f32,
  wrapU: Wrap,
  wrapV: Wrap,
  isPixelated: bool,
): usize {
  const texture = create<ImageTexture>();
  texture.weightsU = usesSecondSet ? f32x4(0, 0, a, c) : f32x4(a, c, 0, 0);
  texture.weightsV = usesSecondSet ? f32x4(0, 0, b, d) : f32x4(b, d, 0, 0);
  texture.shiftU = e;
  texture.shiftV = f;
  texture.image = changetype<Image>(image);
  texture.wrapU = wrapU;
  texture.wrapV = wrapV;
  texture.isPixelated = isPixelated;
  return changetype<usize>(texture);
}
