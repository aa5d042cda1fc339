// A beam search for the cheapest codes of one line, in any mode, dithered or not.
import { create } from '../../memory/arena';
import { createList, List } from '../common/list';
import { Picture } from '../common/picture';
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
  pathCount!: i32;
  nextPaths!: List<Path>;
  /** Each path's pixel and parent at each site, for the way back. */
  trailPixels!: List<u32>;
  trailParents!: List<u8>;

  /** Encodes the first `length` sites into `result`, and returns their cost. */
  run(length: i32, result: List<u32>): f32 {
    this.startFrom(this.border());
    let total: f32 = 0;
    for (let x = 0; x < length; x++) total += this.advance(x, length);
    this.followTrail(0, length, 0, result);
    return total;
  }

  /** Encodes the sites into a line of the picture, but for the pixels that it holds. */
  encodeLine(picture: Picture, y: i32): void {
    const holds = picture.holds;
    const width = picture.width;
    const line = picture.shownLine(y);
    if (!holds) {
      this.run(width, line);
      return;
    }
    const held = holds.pixels.from(y * width);
    const isHeld = holds.isHeld.from(y * width);
    let x = 0;
    while (x < width) {
      const left = x > 0 ? line.at(x - 1) : this.border();
      if (isHeld.at(x) && this.gamut.canFollow(left, held.at(x))) {
        line.set(x, held.at(x));
        x++;
      } else {
        this.startFrom(left);
        x = this.runUntilHeld(x, width, held, isHeld, line);
      }
    }
  }

  /** Whether a line is held from end to end, by pixels that can follow each other. */
  isSettled(picture: Picture, y: i32): bool {
    const holds = picture.holds;
    if (!holds) return false;
    let left = this.border();
    for (let at = y * picture.width, end = at + picture.width; at < end; at++) {
      if (!holds.isHeld.at(at) || !this.gamut.canFollow(left, holds.pixels.at(at))) return false;
      left = holds.pixels.at(at);
    }
    return true;
  }

  /** In HAM, the search runs on until some path has the colour that the next held pixel was made to follow. */
  private runUntilHeld(first: i32, width: i32, held: List<u32>, isHeld: List<bool>, line: List<u32>): i32 {
    let end = first;
    let path = -1;
    while (path < 0) {
      this.advance(end++, width);
      if (end === width) path = 0;
      else if (isHeld.at(end)) path = this.bestPathBefore(held.at(end));
    }
    this.followTrail(first, end, path, line);
    return end;
  }

  private bestPathBefore(pixel: u32): i32 {
    for (let path = 0; path < this.pathCount; path++) {
      if (this.gamut.canFollow(this.paths.at(path).pixel, pixel)) return path;
    }
    return -1;
  }

  /** Takes every path on by one site, and returns what that adds to the best one's cost. */
  @inline
  private advance(x: i32, length: i32): f32 {
    const site = this.sites.at(x);
    this.makeOffers(site, this.sites.at(min(x + 1, length - 1)).wanted, this.pathCount);
    const cheapest = this.offers.cheapest();
    this.pathCount = this.takeOffers(x, site, cheapest);
    return firstLane(withoutTags(cheapest));
  }

  private followTrail(first: i32, end: i32, lastPath: i32, result: List<u32>): void {
    for (let x = end - 1, path = lastPath; x >= first; x--) {
      result.set(x, this.trailPixels.at(x * this.beamWidth + path));
      path = this.trailParents.at(x * this.beamWidth + path);
    }
  }

  /** Sets the sites to plain squared error against these pixels. */
  aimAt(pixels: List<u32>, length: i32, channelWeights: v128): void {
    for (let x = 0; x < length; x++)
      this.sites.at(x).setPlain(this.gamut.curve.of(pixels.at(x)), channelWeights);
  }

  private border(): u32 {
    return this.gamut.isHam ? this.gamut.registers.colors.at(0) : 0;
  }

  private startFrom(pixel: u32): void {
    this.pathCount = 1;
    this.paths.clear(1);
    const start = this.paths.at(0);
    start.pixel = pixel;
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
