import { mix, scaled, white, withoutAlpha } from '../../math/color';
import { fraction } from '../../math/scalar';
import { borrow } from '../../memory/scratch';
import { MediaMaterial } from '../../shading/media/material';
import { Target } from '../../shared/kinds';
import { Image } from '../image';
import { Mapping } from '../mapping';
import { createRetouch, Retouch, RetouchKind } from './retouch';
import { Site } from './site';

/** See `ImageEffect` in the scene model. */
@unmanaged
export class Picture extends Retouch {
  image!: Image;
  mapping!: Mapping;
  base: MediaMaterial | null = null;
  target: Target = Target.Colors;
  low: f64 = 0;
  high: f64 = 0;
  tilesU: f64 = 0;
  tilesV: f64 = 0;
  isSmooth: bool = false;

  applyTo(site: Site): void {
    const place = site.chartBy(this.mapping);
    if (!this.covers(place.u, place.v)) return;
    const x = fraction(place.u) * this.image.width;
    const y = fraction(place.v) * this.image.height;
    const texel = this.valueAt(x, y);
    const alpha = f32x4.extract_lane(texel, 3);
    if (alpha === 0) return;
    if (this.target === Target.Normal) {
      const slopeU = meanOf(this.inRange(f32x4.sub(this.valueAt(x + 1, y), texel)));
      site.tilt(place, slopeU, meanOf(this.inRange(f32x4.sub(this.valueAt(x, y + 1), texel))));
      return;
    }
    const base = this.base;
    const painted = borrow<MediaMaterial>().copy(base === null ? site.material : base);
    multiply(painted, this.target, this.inRange(texel));
    site.material.blendToward(painted, alpha);
  }

  private covers(u: f64, v: f64): bool {
    // Two spans that are left out make a hole only where they cross.
    if (this.tilesU < 0 && this.tilesV < 0) return spanCovers(this.tilesU, u) || spanCovers(this.tilesV, v);
    return spanCovers(this.tilesU, u) && spanCovers(this.tilesV, v);
  }

  private inRange(texel: v128): v128 {
    return f32x4.add(scaled(white(), this.low), scaled(withoutAlpha(texel), this.high - this.low));
  }

  /** `x` and `y` count texels from the bottom left, and wrap round. */
  private valueAt(x: f64, y: f64): v128 {
    const column = <i32>x;
    const row = <i32>y;
    if (!this.isSmooth) return this.texel(column, row);
    const lower = mix(this.texel(column, row), this.texel(column + 1, row), fraction(x));
    const upper = mix(this.texel(column, row + 1), this.texel(column + 1, row + 1), fraction(x));
    return mix(lower, upper, fraction(y));
  }

  private texel(column: i32, row: i32): v128 {
    const image = this.image;
    return image.texel(column % image.width, image.height - 1 - (row % image.height));
  }
}

export function createPicture(
  image: usize,
  mapping: usize,
  base: usize,
  target: Target,
  low: f64,
  high: f64,
  tilesU: f64,
  tilesV: f64,
  isSmooth: bool,
): usize {
  const picture = createRetouch<Picture>(RetouchKind.Picture);
  picture.image = changetype<Image>(image);
  picture.mapping = changetype<Mapping>(mapping);
  picture.base = changetype<MediaMaterial | null>(base);
  picture.target = target;
  picture.low = low;
  picture.high = high;
  picture.tilesU = tilesU;
  picture.tilesV = tilesV;
  picture.isSmooth = isSmooth;
  return changetype<usize>(picture);
}

function spanCovers(tiles: f64, x: f64): bool {
  if (tiles > 0) return x >= 0 && x <= tiles;
  return x <= 0 || x >= -tiles;
}

function meanOf(color: v128): f32 {
  return (f32x4.extract_lane(color, 0) + f32x4.extract_lane(color, 1) + f32x4.extract_lane(color, 2)) / 3;
}

function multiply(material: MediaMaterial, target: Target, color: v128): void {
  if (target === Target.Colors) material.dye(color);
  else if (target === Target.Ambient) material.ambient = f32x4.mul(material.ambient, color);
  else if (target === Target.Diffuse) material.diffuse = f32x4.mul(material.diffuse, color);
  else if (target === Target.Specular) material.specular = f32x4.mul(material.specular, color);
  else if (target === Target.Body) material.body = f32x4.mul(material.body, color);
  else if (target === Target.Reflection) material.reflection *= meanOf(color);
  else if (target === Target.Transparency) material.transparency *= meanOf(color);
  else if (target === Target.Shininess) material.shininess *= meanOf(color);
  else material.refractiveIndex *= meanOf(color);
}
