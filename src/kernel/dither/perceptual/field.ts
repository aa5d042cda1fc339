// What the eye makes of each pixel in a band of the source.
import { create } from '../../memory/arena';
import { Curve } from '../common/color';
import { createList, List } from '../common/list';
import { Picture } from '../common/picture';
import {
  exp2,
  log2,
  mul,
  mulAdd,
  splat,
  spreadFirst,
  spreadSecond,
  spreadThird,
  sub,
} from '../common/vector';
import { Eye } from './eye';

/** The eye adapts to a slightly blurred source. */
const ADAPTATION_POLE: f32 = 0.2;

/** Texture is measured over a wider area for each scale of error. */
function texturePoles(): v128 {
  return f32x4(0.5, 0.75, 0.88, 0);
}

@unmanaged
export class Spot {
  sensitivity!: v128;
  /** The eye's gains at each scale, less what texture hides. */
  pixelGain!: v128;
  nearGain!: v128;
  farGain!: v128;
}

/** A spot's memory while the source is being blurred. */
@unmanaged
class Surround {
  cones!: v128;
  /** The mean of Y and of its square, one scale a lane. */
  mean!: v128;
  meanSquare!: v128;
  unused!: v128;

  /** One step of a one-pole filter that has just passed `previous`. */
  @inline
  follow(previous: Surround): void {
    this.cones = mulAdd(sub(previous.cones, this.cones), splat(ADAPTATION_POLE), this.cones);
    this.mean = mulAdd(sub(previous.mean, this.mean), texturePoles(), this.mean);
    this.meanSquare = mulAdd(sub(previous.meanSquare, this.meanSquare), texturePoles(), this.meanSquare);
  }
}

@unmanaged
export class Field {
  eye!: Eye;
  light!: Curve;
  picture!: Picture;
  /** The band's lines are `top` to `bottom - 1`. */
  top!: i32;
  bottom!: i32;
  spots!: List<Spot>;

  line(y: i32): List<Spot> {
    return this.spots.from((y - this.top) * this.picture.width);
  }

  /** Call for each line from the top down, and then `analyzeUpward` for each from the bottom up. */
  analyzeDownward(y: i32): void {
    this.blurAlong(y);
    if (y > this.top) this.blurFrom(y - 1, y);
  }

  analyzeUpward(y: i32): void {
    if (y > this.top) this.blurFrom(y, y - 1);
    this.finishLine(y);
  }

  private surrounds(y: i32): List<Surround> {
    return changetype<List<Surround>>(this.line(y));
  }

  private blurAlong(y: i32): void {
    const width = this.picture.width;
    const source = this.picture.sourceLine(y);
    const line = this.surrounds(y);
    for (let x = 0; x < width; x++) {
      const surround = line.at(x);
      surround.cones = this.eye.cones(this.light.of(source.at(x)));
      surround.mean = this.eye.lightness(surround.cones);
      surround.meanSquare = mul(surround.mean, surround.mean);
    }
    for (let x = 1; x < width; x++) line.at(x).follow(line.at(x - 1));
    for (let x = width - 2; x >= 0; x--) line.at(x).follow(line.at(x + 1));
  }

  private blurFrom(previousY: i32, y: i32): void {
    const previous = this.surrounds(previousY);
    const line = this.surrounds(y);
    for (let x = 0, width = this.picture.width; x < width; x++) line.at(x).follow(previous.at(x));
  }

  private finishLine(y: i32): void {
    const eye = this.eye;
    const line = this.surrounds(y);
    const exponents = mul(eye.masking, splat(-0.5));
    const perOnset = splat(1 / eye.maskingOnset);
    for (let x = 0, width = this.picture.width; x < width; x++) {
      const surround = line.at(x);
      const variance = f32x4.abs(sub(surround.meanSquare, mul(surround.mean, surround.mean)));
      const texture = inline.always(log2(mulAdd(variance, perOnset, splat(1))));
      const spot = changetype<Spot>(surround);
      spot.sensitivity = eye.sensitivity(surround.cones);
      spot.pixelGain = mul(eye.pixelGain, inline.always(exp2(mul(exponents, spreadFirst(texture)))));
      spot.nearGain = mul(eye.nearGain, inline.always(exp2(mul(exponents, spreadSecond(texture)))));
      spot.farGain = mul(eye.farGain, inline.always(exp2(mul(exponents, spreadThird(texture)))));
    }
  }
}

export function createField(eye: Eye, light: Curve, picture: Picture, mostPixels: i32): Field {
  const field = create<Field>();
  field.eye = eye;
  field.light = light;
  field.picture = picture;
  field.spots = createList<Spot>(mostPixels);
  return field;
}
