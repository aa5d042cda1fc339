// Floyd and Steinberg's and Atkinson's dithers, in linear light.
import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
import { Picture } from '../common/picture';
import { add, mulAdd, splat, sub, TINY } from '../common/vector';
import { Gamut } from '../search/gamut';
import { limitDebt, nearestPixel } from './nearest';

/** Room for the errors that fall off each end of a line. */
const MARGIN = 2;

@unmanaged
export class ErrorDiffusion {
  picture!: Picture;
  gamut!: Gamut;
  isAtkinson!: bool;
  /** See `limitDebt`. */
  gap!: f32;
  /** The light owed to this line and to the next two. */
  owed!: List<v128>;
  owedNext!: List<v128>;
  owedLater!: List<v128>;
  /** The pixels that `ditherLine` chose. */
  chosen!: List<u32>;

  ditherLine(y: i32): void {
    const width = this.picture.width;
    const source = this.picture.sourceLine(y);
    const curve = this.gamut.curve;
    // Floyd and Steinberg's worms break up when every other line runs backwards.
    const step = !this.isAtkinson && y % 2 === 1 ? -1 : 1;
    for (let x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
      const light = curve.of(source.at(x));
      const isClean = this.gamut.isClean(source.at(x));
      const wanted = isClean ? light : add(light, limitDebt(this.owed.at(x), light, this.gap));
      // With its threshold at half the light, Atkinson's dither would turn all below sRGB 99 black.
      const pixel =
        isClean && this.gamut.isHam ? source.at(x) : nearestPixel(this.gamut, wanted, light, this.isAtkinson);
      const error = add(sub(wanted, curve.of(pixel)), splat(TINY));
      this.chosen.set(x, pixel);
      if (this.isAtkinson) this.spreadAtkinson(x, error);
      else this.spreadFloyd(x, step, error);
    }
    this.picture.shownLine(y).copy(this.chosen, width);
  }

  /** Moves to the next line, which also takes on most of what HAM failed to show of this one. */
  finishLine(y: i32): void {
    const width = this.picture.width;
    const shown = this.picture.shownLine(y);
    const curve = this.gamut.curve;
    for (let x = 0; x < width && this.gamut.isHam; x++) {
      const missed = sub(curve.of(this.chosen.at(x)), curve.of(shown.at(x)));
      owe(this.owedNext, x - 1, missed, 0.25);
      owe(this.owedNext, x, missed, 0.25);
      owe(this.owedNext, x + 1, missed, 0.25);
    }
    const spent = this.owed;
    spent.from(-MARGIN).clear(width + 2 * MARGIN);
    this.owed = this.owedNext;
    this.owedNext = this.owedLater;
    this.owedLater = spent;
  }

  private spreadFloyd(x: i32, step: i32, error: v128): void {
    owe(this.owed, x + step, error, 7.0 / 16);
    owe(this.owedNext, x - step, error, 3.0 / 16);
    owe(this.owedNext, x, error, 5.0 / 16);
    owe(this.owedNext, x + step, error, 1.0 / 16);
  }

  /** Six eighths are passed on. The loss is what gives this dither its clear shadows and highlights. */
  private spreadAtkinson(x: i32, error: v128): void {
    for (let offset = 1; offset <= 2; offset++) owe(this.owed, x + offset, error, 1.0 / 8);
    for (let offset = -1; offset <= 1; offset++) owe(this.owedNext, x + offset, error, 1.0 / 8);
    owe(this.owedLater, x, error, 1.0 / 8);
  }
}

function owe(line: List<v128>, x: i32, error: v128, share: f32): void {
  line.set(x, mulAdd(error, splat(share), line.at(x)));
}

export function createErrorDiffusion(
  picture: Picture,
  gamut: Gamut,
  isAtkinson: bool,
  gap: f32,
): ErrorDiffusion {
  const diffusion = create<ErrorDiffusion>();
  diffusion.picture = picture;
  diffusion.gamut = gamut;
  diffusion.isAtkinson = isAtkinson;
  diffusion.gap = gap;
  diffusion.owed = createList<v128>(picture.width + 2 * MARGIN).from(MARGIN);
  diffusion.owedNext = createList<v128>(picture.width + 2 * MARGIN).from(MARGIN);
  diffusion.owedLater = createList<v128>(picture.width + 2 * MARGIN).from(MARGIN);
  diffusion.chosen = createList<u32>(picture.width);
  return diffusion;
}
