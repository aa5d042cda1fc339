// Chooses where to cut a span by the surface area heuristic, over bins (Wald, "On Fast Construction of SAH-based
// Bounding Volume Hierarchies", 2007). The four lanes of an entry's key are binned at once.

import { lesser } from '../math/scalar';
import { borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { ENTRY_BYTES, Entry, halfArea, Span } from './entry';

const MAX_BINS = 32;
const BIN_BYTES: usize = 48;

@unmanaged
class Bin {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  count: i32 = 0;
  /** The cost of this bin and all later ones as one child. */
  costOnwards: f32 = 0;

  @inline include(entry: Entry): void {
    this.min = f32x4.pmin(this.min, entry.min);
    this.max = f32x4.pmax(this.max, entry.max);
    this.count++;
  }
}

function binAt(bins: usize, index: i32, lane: i32): Bin {
  return changetype<Bin>(bins + <usize>(index * 4 + lane) * BIN_BYTES);
}

/** Adding 2²³ leaves the nearest whole number in a float's low bits, faster than a conversion. */
function binNumbers(entry: Entry, minKey: v128, binsPerUnit: v128, wholeBias: v128): v128 {
  return i32x4.sub(f32x4.add(f32x4.mul(f32x4.sub(entry.key, minKey), binsPerUnit), wholeBias), wholeBias);
}

/** Reorders the span's entries into two runs, and returns the address where the second starts. */
export function splitBySurfaceArea(span: Span): usize {
  const mark = markScratch();
  const binCount = lesser(4 + span.count / 2, MAX_BINS);
  const bins = borrowBytes(<usize>binCount * 4 * BIN_BYTES);
  const extent = f32x4.sub(span.maxKey, span.minKey);
  const hasExtent = f32x4.gt(extent, f32x4.splat(1e-30));
  const binsPerUnit = v128.and(f32x4.div(f32x4.splat(<f32>(binCount - 1)), extent), hasExtent);
  fillBins(bins, binCount, span, binsPerUnit);

  let bestCost: f32 = Infinity;
  let bestLane = 0;
  let bestBin = 0;
  for (let lane = 0; lane < 4; lane++) {
    priceLaterBins(bins, binCount, lane);
    let min = f32x4.splat(Infinity);
    let max = f32x4.splat(-Infinity);
    let count = 0;
    for (let index = 1; index < binCount; index++) {
      const bin = binAt(bins, index - 1, lane);
      min = f32x4.pmin(min, bin.min);
      max = f32x4.pmax(max, bin.max);
      count += bin.count;
      // An empty side costs infinity times 0, which is NaN and never the best.
      const cost = halfArea(min, max) * <f32>count + binAt(bins, index, lane).costOnwards;
      if (cost < bestCost) {
        bestCost = cost;
        bestLane = lane;
        bestBin = index;
      }
    }
  }
  releaseScratch(mark);
  return bestBin === 0 ? splitInHalf(span) : partition(span, binsPerUnit, bestLane, bestBin);
}

export function splitInHalf(span: Span): usize {
  return span.start + <usize>(span.count / 2) * ENTRY_BYTES;
}

function fillBins(bins: usize, binCount: i32, span: Span, binsPerUnit: v128): void {
  const infinity = f32x4.splat(Infinity);
  for (let i = 0; i < binCount * 4; i++) {
    const bin = binAt(bins, 0, i);
    bin.min = infinity;
    bin.max = f32x4.neg(infinity);
    bin.count = 0;
  }
  const wholeBias = f32x4.splat(8388608);
  for (let address = span.start; address < span.end; address += ENTRY_BYTES) {
    const entry = changetype<Entry>(address);
    const numbers = binNumbers(entry, span.minKey, binsPerUnit, wholeBias);
    binAt(bins, i32x4.extract_lane(numbers, 0), 0).include(entry);
    binAt(bins, i32x4.extract_lane(numbers, 1), 1).include(entry);
    binAt(bins, i32x4.extract_lane(numbers, 2), 2).include(entry);
    binAt(bins, i32x4.extract_lane(numbers, 3), 3).include(entry);
  }
}

function priceLaterBins(bins: usize, binCount: i32, lane: i32): void {
  let min = f32x4.splat(Infinity);
  let max = f32x4.splat(-Infinity);
  let count = 0;
  for (let index = binCount - 1; index > 0; index--) {
    const bin = binAt(bins, index, lane);
    min = f32x4.pmin(min, bin.min);
    max = f32x4.pmax(max, bin.max);
    count += bin.count;
    bin.costOnwards = halfArea(min, max) * <f32>count;
  }
}

/** Every entry is swapped, to spare a branch that could not be predicted. */
function partition(span: Span, binsPerUnit: v128, lane: i32, firstLaterBin: i32): usize {
  const wholeBias = f32x4.splat(8388608);
  const limit = i32x4.splat(firstLaterBin);
  let boundary = span.start;
  for (let address = span.start; address < span.end; address += ENTRY_BYTES) {
    const entry = changetype<Entry>(address);
    const earlierLanes = i32x4.bitmask(
      i32x4.lt_s(binNumbers(entry, span.minKey, binsPerUnit, wholeBias), limit),
    );
    entry.swapWith(changetype<Entry>(boundary));
    boundary += <usize>((earlierLanes >> lane) & 1) * ENTRY_BYTES;
  }
  return boundary;
}
