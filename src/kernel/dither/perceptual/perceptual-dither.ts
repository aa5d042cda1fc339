// Lowers the blurred, perceptual error of a band by encoding one line at a time, with all other lines held.
// The kernels are exponential, so every sum over the picture is a recursion.
import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
import { Matrix } from '../common/matrix';
import { add, mul, mulAdd, splat, sub, TINY } from '../common/vector';
import { LineSearch } from '../search/line-search';
import { Field } from './field';

/** A sum of errors through the near and the far kernel. */
@unmanaged
class Echo {
  near!: v128;
  far!: v128;
}

@unmanaged
export class PerceptualDither {
  field!: Field;
  search!: LineSearch;
  /** The opponent error of each pixel in the band. */
  errors!: List<v128>;
  /** What reaches each pixel of the band from straight below. */
  fromBelow!: List<Echo>;
  /** What reaches the current line from straight above. */
  fromAbove!: List<Echo>;
  /** For the current line: each whole column's sum. */
  columns!: List<Echo>;
  scratch!: Matrix;

  /** Makes ready to encode the lines from `first` down. Every line of the band must have been measured. */
  startPass(search: LineSearch, first: i32): void {
    const field = this.field;
    this.search = search;
    search.hasEchoes = true;
    search.nearPole = field.eye.nearPole;
    search.farPole = field.eye.farPole;
    this.fromAbove.clear(field.picture.width);
    for (let y = field.top; y < first; y++) this.passDown(y);
    this.fromBelow.from(this.offset(field.bottom - 1)).clear(field.picture.width);
    for (let y = field.bottom - 1; y > first; y--) {
      this.carry(y, this.fromBelow.from(this.offset(y)), this.fromBelow.from(this.offset(y - 1)));
    }
  }

  encodeLine(y: i32): void {
    const picture = this.field.picture;
    if (!this.search.isSettled(picture, y)) {
      this.findPulls(y);
      this.prepareSites(y);
      this.search.encodeLine(picture, y);
      this.measureLine(y);
    }
    this.passDown(y);
  }

  private offset(y: i32): i32 {
    return (y - this.field.top) * this.field.picture.width;
  }

  private passDown(y: i32): void {
    this.carry(y, this.fromAbove, this.fromAbove);
  }

  /** Adds line `y` to the sums that reach it, and moves them one line on. */
  private carry(y: i32, reaching: List<Echo>, leaving: List<Echo>): void {
    const eye = this.field.eye;
    const spots = this.field.line(y);
    const errors = this.errors.from(this.offset(y));
    for (let x = 0, width = this.field.picture.width; x < width; x++) {
      const error = add(errors.at(x), splat(TINY));
      leaving.at(x).near = mul(eye.nearPole, mulAdd(spots.at(x).nearGain, error, reaching.at(x).near));
      leaving.at(x).far = mul(eye.farPole, mulAdd(spots.at(x).farGain, error, reaching.at(x).far));
    }
  }

  measureLine(y: i32): void {
    const field = this.field;
    const spots = field.line(y);
    const source = field.picture.sourceLine(y);
    const shown = field.picture.shownLine(y);
    const errors = this.errors.from(this.offset(y));
    for (let x = 0, width = field.picture.width; x < width; x++) {
      field.eye.linearize(spots.at(x).sensitivity, this.scratch);
      errors.set(x, this.scratch.times(sub(field.light.of(shown.at(x)), field.light.of(source.at(x)))));
    }
  }

  /** Half of the gradient of the whole picture's error, at each pixel of the line. */
  private findPulls(y: i32): void {
    const eye = this.field.eye;
    const width = this.field.picture.width;
    const spots = this.field.line(y);
    const errors = this.errors.from(this.offset(y));
    const fromBelow = this.fromBelow.from(this.offset(y));
    const sites = this.search.sites;
    let near = splat(0);
    let far = splat(0);
    for (let x = 0; x < width; x++) {
      const spot = spots.at(x);
      const error = add(errors.at(x), splat(TINY));
      const column = this.columns.at(x);
      column.near = mulAdd(spot.nearGain, error, add(this.fromAbove.at(x).near, fromBelow.at(x).near));
      column.far = mulAdd(spot.farGain, error, add(this.fromAbove.at(x).far, fromBelow.at(x).far));
      near = mulAdd(eye.nearPole, near, column.near);
      far = mulAdd(eye.farPole, far, column.far);
      const own = mul(mul(spot.pixelGain, spot.pixelGain), error);
      sites.at(x).pull = mulAdd(spot.nearGain, near, mulAdd(spot.farGain, far, own));
    }
    near = splat(0);
    far = splat(0);
    for (let x = width - 1; x >= 0; x--) {
      const spot = spots.at(x);
      sites.at(x).pull = mulAdd(spot.nearGain, near, mulAdd(spot.farGain, far, sites.at(x).pull));
      near = mul(eye.nearPole, add(near, this.columns.at(x).near));
      far = mul(eye.farPole, add(far, this.columns.at(x).far));
    }
  }

  private prepareSites(y: i32): void {
    const field = this.field;
    const spots = field.line(y);
    const source = field.picture.sourceLine(y);
    const shown = field.picture.shownLine(y);
    for (let x = 0, width = field.picture.width; x < width; x++) {
      const spot = spots.at(x);
      const site = this.search.sites.at(x);
      const blurredWeights = mulAdd(spot.nearGain, spot.nearGain, mul(spot.farGain, spot.farGain));
      field.eye.linearize(spot.sensitivity, site.opponentFromLight);
      site.weighOpponents(mulAdd(spot.pixelGain, spot.pixelGain, blurredWeights));
      site.wanted = field.light.of(source.at(x));
      if (this.search.gamut.isClean(source.at(x))) {
        site.reference = site.wanted;
        site.pull = splat(0);
        site.near = splat(0);
        site.far = splat(0);
      } else {
        site.reference = field.light.of(shown.at(x));
        site.near = spot.nearGain;
        site.far = spot.farGain;
      }
    }
  }
}

export function createPerceptualDither(field: Field, widest: i32, bandPixels: i32): PerceptualDither {
  const dither = create<PerceptualDither>();
  dither.field = field;

  dither.errors = createList<v128>(bandPixels);
  dither.fromBelow = createList<Echo>(bandPixels);
  dither.fromAbove = createList<Echo>(widest);
  dither.columns = createList<Echo>(widest);
  dither.scratch = create<Matrix>();
  return dither;
}
