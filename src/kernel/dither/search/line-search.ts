// A beam search for the cheapest codes of one line, in any mode, dithered or not.
import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
import {
  add,
  firstLane,
  mul,
  mulAdd,
  splat,
  sub,
  TINY,
  tagOf,
  UNREACHABLE,
  withoutTags,
} from '../common/vector';
import { Gamut } from './gamut';
import { createOffers, Offers, Path } from './offers';
import { createSites, Site } from './site';

@unmanaged
export class LineSearch {
  /** How much of each echo is left after one pixel. */
  nearPole!: v128;
  farPole!: v128;
  /** False where pixels cost nothing to their neighbours. */
  hasEchoes!: bool;
  gamut!: Gamut;
  beamWidth!: i32;
  sites!: List<Site>;
  offers!: Offers;
  paths!: List<Path>;
  nextPaths!: List<Path>;
  /** Each path's pixel and parent at each site, for the way back. */
  trailPixels!: List<u32>;
  trailParents!: List<u8>;

  /** Encodes the first `length` sites into `result`, and returns their cost. */
  run(length: i32, result: List<u32>): f32 {
    this.startAtBorder();
    let pathCount = 1;
    let total: f32 = 0;
    for (let x = 0; x < length; x++) {
      const site = this.sites.at(x);
      this.makeOffers(site, this.sites.at(min(x + 1, length - 1)).wanted, pathCount);
      const cheapest = this.offers.cheapest();
      total += firstLane(withoutTags(cheapest));
      pathCount = this.takeOffers(x, site, cheapest);
    }
    for (let x = length - 1, path = 0; x >= 0; x--) {
      result.set(x, this.trailPixels.at(x * this.beamWidth + path));
      path = this.trailParents.at(x * this.beamWidth + path);
    }
    return total;
  }

  /** Sets the sites to plain squared error against these pixels. */
  aimAt(pixels: List<u32>, length: i32, channelWeights: v128): void {
    for (let x = 0; x < length; x++)
      this.sites.at(x).setPlain(this.gamut.curve.of(pixels.at(x)), channelWeights);
  }

  private startAtBorder(): void {
    this.paths.clear(1);
    const start = this.paths.at(0);
    start.pixel = this.gamut.isHam ? this.gamut.registers.colors.at(0) : 0;
    start.value = this.gamut.curve.of(start.pixel);
  }

  @inline
  private makeOffers(site: Site, nextWanted: v128, pathCount: i32): void {
    const gamut = this.gamut;
    const offers = this.offers;
    const paths = this.paths;
    offers.clear();
    for (let parent = 0; parent < pathCount; parent++) {
      const path = paths.at(parent);
      if (this.hasEchoes) {
        const pull = mulAdd(site.near, path.nearEcho, mulAdd(site.far, path.farEcho, site.pull));
        path.slope = site.transposed.times(pull);
      }
      if (gamut.isHam) offers.addModifies(gamut, site, nextWanted, path, parent);
    }
    if (gamut.isDirect) gamut.loadCorners(site.wanted);
    // In HAM a register forgets the held colour, so only the best paths gain by loading one.
    const loaders = gamut.isHam ? min(pathCount, 2) : pathCount;
    for (let parent = 0; parent < loaders; parent += 2) {
      offers.addTableColors(gamut.table, site, paths, parent, min(parent + 1, loaders - 1));
    }
  }

  /** Makes paths of the cheapest offers, one to a colour, best first. Returns their number. */
  @inline
  private takeOffers(x: i32, site: Site, cheapest: v128): i32 {
    const offers = this.offers;
    const parents = this.paths;
    const paths = this.nextPaths;
    const beamWidth = this.beamWidth;
    let cost = cheapest;
    let count = 0;
    do {
      const offer = tagOf(cost);
      const parent = offers.parents.at(offer >> 2);
      const pixel = offers.pixelOf(offer);
      const path = paths.at(count);
      path.pixel = pixel;
      path.value = this.gamut.curve.of(pixel);
      path.cost = sub(withoutTags(cost), withoutTags(cheapest));
      if (this.hasEchoes) this.passEchoes(site, parents.at(parent), path);
      this.trailPixels.set(x * beamWidth + count, pixel);
      this.trailParents.set(x * beamWidth + count, <u8>parent);
      if (++count === beamWidth) break;
      cost = offers.cheapestOtherThan(pixel);
    } while (firstLane(cost) < UNREACHABLE / 2);
    this.paths = paths;
    this.nextPaths = parents;
    return count;
  }

  @inline
  private passEchoes(site: Site, parent: Path, path: Path): void {
    const change = add(site.opponentFromLight.times(sub(path.value, site.reference)), splat(TINY));
    path.nearEcho = mul(this.nearPole, mulAdd(site.near, change, parent.nearEcho));
    path.farEcho = mul(this.farPole, mulAdd(site.far, change, parent.farEcho));
  }
}

export function createLineSearch(gamut: Gamut, longestLine: i32, beamWidth: i32): LineSearch {
  const search = create<LineSearch>();
  search.gamut = gamut;
  search.beamWidth = beamWidth;
  search.sites = createSites(longestLine);
  search.offers = createOffers();
  search.paths = createList<Path>(beamWidth);
  search.nextPaths = createList<Path>(beamWidth);
  search.trailPixels = createList<u32>(longestLine * beamWidth);
  search.trailParents = createList<u8>(longestLine * beamWidth);
  return search;
}
