import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
import { Matrix } from '../common/matrix';
import { mul, splat } from '../common/vector';

/**
 * What a colour costs at one pixel of the line being searched. With `c` the colour less `reference`, that is
 * `c . (curvature c) + 2 (opponentFromLight c) . (pull + near * nearEcho + far * farEcho)`,
 * where the echoes carry the changes that a path has made to the left.
 */
@unmanaged
export class Site {
  /** The source's own colour. */
  wanted!: v128;
  reference!: v128;
  pull!: v128;
  near!: v128;
  far!: v128;
  /** The diagonal of `curvature`. Its last lane is 1, so that it can be divided by. */
  diagonal!: v128;
  curvature!: Matrix;
  opponentFromLight!: Matrix;
  transposed!: Matrix;

  /** Plain squared error, with a weight for each channel. */
  @inline
  setPlain(wanted: v128, weights: v128): void {
    this.wanted = wanted;
    this.reference = wanted;
    this.curvature.first = v128.and(weights, i32x4(-1, 0, 0, 0));
    this.curvature.second = v128.and(weights, i32x4(0, -1, 0, 0));
    this.curvature.third = v128.and(weights, i32x4(0, 0, -1, 0));
    this.diagonal = f32x4.replace_lane(weights, 3, 1);
  }

  /** Derives the rest from `opponentFromLight`, given the weight of each opponent channel. */
  @inline
  weighOpponents(weights: v128): void {
    const columns = this.opponentFromLight;
    const rows = this.transposed;
    rows.setTransposed(columns);
    const red = rows.times(mul(columns.first, weights));
    const green = rows.times(mul(columns.second, weights));
    const blue = rows.times(mul(columns.third, weights));
    this.curvature.first = red;
    this.curvature.second = green;
    this.curvature.third = blue;
    const redAndGreen = v128.shuffle<f32>(red, green, 0, 5, 0, 5);
    const blueAndOne = v128.shuffle<f32>(blue, splat(1), 2, 6, 3, 7);
    this.diagonal = v128.shuffle<f64>(redAndGreen, blueAndOne, 0, 2);
  }
}

export function createSites(count: i32): List<Site> {
  const sites = createList<Site>(count);
  for (let x = 0; x < count; x++) {
    const site = sites.at(x);
    site.curvature = create<Matrix>();
    site.opponentFromLight = create<Matrix>();
    site.transposed = create<Matrix>();
  }
  return sites;
}
