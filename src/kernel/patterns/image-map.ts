// See `ImageMap` in the scene model.

import { scaled, white } from '../math/color';
import { total } from '../math/lanes';
import { fraction, greater, lesser, saturate } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { keep } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { FieldKind, ImageChannel, Interpolation, Projection } from '../shared/pattern-kinds';
import { cubicWeights } from './curves';
import { wholeOf, wrapped } from './indices';
import { project } from './projection';
import { newSource, Source } from './source';
import { Texel, Texels } from './texels';
import { Tint } from './tint';

/** In pixels: how many a unit holds, and the place of its corner. The host stages it as it is. */
@unmanaged
class Layout {
  scaleX: f64 = 0;
  scaleY: f64 = 0;
  shiftX: f64 = 0;
  shiftY: f64 = 0;
  /** Not in pixels. */
  ringRadius: f64 = 0;
}

@unmanaged
export class ImageMap extends Source {
  texels!: Texels;
  layout!: Layout;
  projection: Projection = Projection.Planar;
  acrossAxis: usize = 0;
  upAxis: usize = 0;
  interpolation: Interpolation = Interpolation.None;
  isOnce: bool = false;
  centresPixels: bool = false;
  isPremultiplied: bool = false;
  /** Its value is a number from 0 to 255 that picks one of so many entries; or, with 0, runs from 0 to 1. */
  entryCount: i32 = 0;
  channel: ImageChannel = ImageChannel.Grey;
  filter: f32 = 0;
  transmit: f32 = 0;

  colorAt(point: Vec3, out: Tint): bool {
    const place = this.placeOf(point);
    if (place === null) {
      out.set(white(), 0, 1);
      return false;
    }
    const texel = this.sample(place.x, place.y);
    out.set(texel.rgb, texel.filter + this.filter, texel.transmit + this.transmit);
    if (this.isPremultiplied && texel.transmit < 1) out.rgb = scaled(texel.rgb, 1.0 / (1 - texel.transmit));
    return true;
  }

  valueAt(point: Vec3): f64 {
    const place = this.placeOf(point);
    if (place === null) return 0;
    const level = this.levelAt(place.x, place.y);
    const isIndex = this.channel === ImageChannel.Index;
    if (this.entryCount === 0) return saturate(isIndex ? level / 255 : level);
    const entry = <i32>(isIndex ? level : level * 255 + 1e-4);
    return entry > this.entryCount ? entry % this.entryCount : entry;
  }

  /** Tilts a normal to that of three heights near the point, in axes that are level and upright on the surface. */
  perturb(normal: Vec3, point: Vec3, amount: f64): Vec3 {
    const place = this.placeOf(point);
    if (place === null) return normal;
    const here = amount * this.levelAt(place.x, place.y);
    const below = place.y + 1 < this.texels.height ? place.y + 1 : place.y + 1 - this.texels.height;
    const left = amount * this.levelAt(place.x - 1, below);
    const right = amount * this.levelAt(place.x + 1, below);
    const tilt = this.centresPixels
      ? vec3(left - right, 2, left + right - 2 * here)
      : vec3(left - right, 1, here - left);
    const isLevel = normal.x * normal.x + normal.z * normal.z < 1e-20;
    const across = isLevel ? vec3(1, 0, 0) : vec3(-normal.z, 0, normal.x).unit();
    const sum = normal
      .times(tilt.y)
      .plusScaled(across, tilt.x)
      .plusScaled(across.cross(normal).unit(), tilt.z);
    return sum.times(1 / tilt.length());
  }

  /** In pixels from the top left corner; null off a picture that is shown once. */
  private placeOf(point: Vec3): Vec3 | null {
    const isFlat = this.projection === Projection.Planar;
    const on = isFlat
      ? vec3(point.along(this.acrossAxis), point.along(this.upAxis), 0)
      : project(point, this.projection, this.layout.ringRadius);
    const layout = this.layout;
    const width = <f64>this.texels.width;
    const height = <f64>this.texels.height;
    const x = fraction(on.x) * layout.scaleX + layout.shiftX;
    const y = fraction(on.y) * layout.scaleY + layout.shiftY;
    if (this.isOnce) {
      if (!(on.x >= 0 && on.x <= 1 && on.y >= 0 && on.y <= 1)) return null;
      if (this.centresPixels && !(x >= 0 && x < width && y >= 0 && y < height)) return null;
    }
    return on.set(x, height - y, 0);
  }

  private levelAt(x: f64, y: f64): f64 {
    const texel = this.sample(x, y);
    switch (this.channel) {
      case ImageChannel.Index:
        return floor<f32>(texel.index + (this.centresPixels ? <f32>1e-4 : <f32>0.5));
      case ImageChannel.Transmit:
        return texel.transmit;
      case ImageChannel.Red:
        return f32x4.extract_lane(texel.rgb, 0);
      default:
        // The older weights, which go with the older way of sampling, do not add up to 1.
        return this.centresPixels ? texel.grey : total(f32x4.mul(texel.rgb, f32x4(0.229, 0.587, 0.114, 0)));
    }
  }

  private sample(x: f64, y: f64): Texel {
    const sum = borrow<Texel>();
    if (this.interpolation === Interpolation.None) {
      this.read(wholeOf(floor(x)), wholeOf(floor(y)), sum);
      return sum;
    }
    const across = this.centresPixels ? x - 0.5 : x;
    const down = this.centresPixels ? y - 0.5 : y - 1;
    const left = wholeOf(floor(across));
    const top = wholeOf(floor(down));
    const u = <f32>fraction(across);
    const v = <f32>fraction(down);
    sum.clear();
    sum.index = 0;
    if (this.interpolation !== Interpolation.Bicubic) {
      this.addFour(left, top, 2, this.cornerWeights(u, v), sum);
      return sum;
    }
    let rowWeights = cubicWeights(v);
    for (let row = top - 1; row <= top + 2; row++) {
      this.addFour(left - 1, row, 4, scaled(cubicWeights(u), f32x4.extract_lane(rowWeights, 0)), sum);
      rowWeights = v128.shuffle<f32>(rowWeights, rowWeights, 1, 2, 3, 0);
    }
    return sum;
  }

  @inline private cornerWeights(u: f32, v: f32): v128 {
    const across = f32x4(1 - u, u, 1 - u, u);
    const down = f32x4(1 - v, 1 - v, v, v);
    if (this.interpolation === Interpolation.Bilinear) return f32x4.mul(across, down);
    const x = f32x4.sub(f32x4.splat(1), across);
    const y = f32x4.sub(f32x4.splat(1), down);
    const squared = f32x4.add(f32x4.add(f32x4.mul(x, x), f32x4.mul(y, y)), f32x4.splat(1e-12));
    const weights = f32x4.div(f32x4.splat(1), squared);
    return f32x4.div(weights, f32x4.splat(total(weights)));
  }

  /** A square of pixels if there are two to a row, or else a row of four. */
  private addFour(left: i32, top: i32, perRow: i32, weights: v128, sum: Texel): void {
    const texel = borrow<Texel>();
    let remaining = weights;
    for (let i = 0; i < 4; i++) {
      this.read(left + (i & (perRow - 1)), top + i32(i >= perRow), texel);
      const weight = f32x4.extract_lane(remaining, 0);
      sum.add(texel, weight);
      sum.index += texel.index * weight;
      remaining = v128.shuffle<f32>(remaining, remaining, 1, 2, 3, 0);
    }
  }

  @inline private read(x: i32, y: i32, out: Texel): void {
    const texels = this.texels;
    const holdsEdges = this.isOnce && this.centresPixels;
    const column = holdsEdges ? greater(0, lesser(x, texels.width - 1)) : wrapped(x, texels.width);
    const row = holdsEdges ? greater(0, lesser(y, texels.height - 1)) : wrapped(y, texels.height);
    texels.read(column, row, out);
  }
}

export function createImageMap(
  texels: usize,
  layout: usize,
  projection: Projection,
  acrossAxis: usize,
  upAxis: usize,
  interpolation: Interpolation,
  isOnce: bool,
  centresPixels: bool,
): usize {
  const image = newSource<ImageMap>(FieldKind.Image);
  image.texels = changetype<Texels>(texels);
  image.layout = changetype<Layout>(keep(layout, offsetof<Layout>()));
  image.projection = projection;
  image.acrossAxis = acrossAxis;
  image.upAxis = upAxis;
  image.interpolation = interpolation;
  image.isOnce = isOnce;
  image.centresPixels = centresPixels;
  return changetype<usize>(image);
}

export function setImageUse(
  address: usize,
  channel: ImageChannel,
  entryCount: i32,
  filter: f32,
  transmit: f32,
  isPremultiplied: bool,
): void {
  const image = changetype<ImageMap>(address);
  image.channel = channel;
  image.entryCount = entryCount;
  image.filter = filter;
  image.transmit = transmit;
  image.isPremultiplied = isPremultiplied;
}
