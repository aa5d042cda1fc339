// The work of one render: bands of lines, cut into tiles, which all threads take in row order from one counter.

import { COUNTERS_BYTES, flushCounts, startCounting } from './counters';
import { startOccluderCache } from './lights/visibility';
import { lesser } from './math/scalar';
import { allocate, allocateAligned } from './memory/arena';
import { borrow, markScratch, releaseScratch, SCRATCH_BYTES, useScratch } from './memory/scratch';
import { raster } from './raster/settings';
import { rasterizeTile } from './raster/tile';
import { PictureTile } from './sampling/tile';
import { forgetVisits } from './shapes/visits';
import { Counter, Tile } from './shared/kinds';
import { Renderer } from './shared/raster-kinds';
import { world } from './world';

const CACHE_LINE: usize = 64;
/** Where a full tile hides nothing from the search, a wider one sets up fewer triangles twice. */
const WIDE_TILE = 4 * Tile.Side;

@unmanaged
class Band {
  firstLine: i32 = 0;
  endLine: i32 = 0;
  tilesDone: i32 = 0;
}

@unmanaged
class Job {
  rgb: usize = 0;
  bands: usize = 0;
  totals: usize = 0;
  tileWidth: i32 = 0;
  tilesAcross: i32 = 0;
  tileCount: i32 = 0;
  /** These two change while threads run, so they are read and written atomically. */
  nextTile: i32 = 0;
  spacing: i32 = 0;

  @inline band(index: i32): Band {
    return changetype<Band>(this.bands + <usize>index * offsetof<Band>());
  }
}

let job = changetype<Job>(0);

function nextTileAddress(): usize {
  return changetype<usize>(job) + offsetof<Job>('nextTile');
}

function spacingAddress(): usize {
  return changetype<usize>(job) + offsetof<Job>('spacing');
}

function tilesDoneAddress(band: i32): usize {
  return changetype<usize>(job.band(band)) + offsetof<Band>('tilesDone');
}

/** Scratch memory for one thread. Only the thread that builds the scene may call this. */
export function allocateScratch(): usize {
  return allocateAligned(SCRATCH_BYTES, CACHE_LINE);
}

/** Each thread calls this once, before anything else. */
export function startThread(scratch: usize): void {
  useScratch(scratch);
  startCounting();
  startOccluderCache();
  forgetVisits();
}

/** The picture's size must be set first. */
export function createJob(bandCount: i32): usize {
  job = changetype<Job>(allocateAligned(CACHE_LINE, CACHE_LINE));
  job.totals = allocate(COUNTERS_BYTES);
  job.bands = allocate(<usize>bandCount * offsetof<Band>());
  job.rgb = allocate(<usize>(world.width * world.height) * 3);
  job.tileWidth = world.raster !== 0 && raster().renderer >= Renderer.Painter ? WIDE_TILE : Tile.Side;
  job.tilesAcross = (world.width + job.tileWidth - 1) / job.tileWidth;
  job.tileCount = job.tilesAcross * bandCount;
  job.spacing = 1;
  return changetype<usize>(job);
}

export function joinJob(address: usize): void {
  job = changetype<Job>(address);
}

export function setBand(index: i32, firstLine: i32, endLine: i32): void {
  job.band(index).firstLine = firstLine;
  job.band(index).endLine = endLine;
}

/** Tiles that start from now on trace only every `spacing`-th pixel each way. */
export function setSpacing(spacing: i32): void {
  atomic.store<i32>(spacingAddress(), spacing);
}

/** Returns false if no tile was left to take. */
export function traceNextTile(): bool {
  const number = atomic.add<i32>(nextTileAddress(), 1);
  if (number >= job.tileCount) return false;

  const mark = markScratch();
  const band = number / job.tilesAcross;
  const tile = borrow<PictureTile>();
  tile.rgb = job.rgb;
  tile.left = (number % job.tilesAcross) * job.tileWidth;
  tile.right = lesser(tile.left + job.tileWidth, world.width) - 1;
  tile.top = job.band(band).firstLine;
  tile.bottom = job.band(band).endLine - 1;
  if (world.raster === 0 || raster().renderer === Renderer.Trace)
    tile.trace(atomic.load<i32>(spacingAddress()));
  if (world.raster !== 0) rasterizeTile(tile);
  releaseScratch(mark);

  flushCounts(job.totals);
  atomic.add<i32>(tilesDoneAddress(band), 1);
  return true;
}

/** From 0 to 1. */
export function bandProgress(band: i32): f64 {
  return <f64>atomic.load<i32>(tilesDoneAddress(band)) / job.tilesAcross;
}

export function total(counter: Counter): f64 {
  return <f64>atomic.load<u64>(job.totals + <usize>counter * sizeof<u64>());
}

export function pictureAddress(): usize {
  return job.rgb;
}
