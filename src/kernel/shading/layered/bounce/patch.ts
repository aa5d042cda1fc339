// The records of three by three columns, laid out for SIMD. Neighbouring pixels want the same ones, so each thread
// keeps the last few patches. A vector holds one row; its fourth lane is idle.

import { nextAxis, vec3FromFloats } from '../../../math/vec3';
import { borrowBytes } from '../../../memory/scratch';
import { hashOf } from './key';
import { Record } from './record';
import { bounceLight } from './settings';

const PATCHES = 64;
/** No key's tag names a fourth axis. */
const NO_KEY = 3;

@unmanaged
export class PatchRow {
  /** The numbers of the cells along their columns, and the heights of their records, from the patch's own cell. */
  cells: v128 = f32x4.splat(0);
  heights: v128 = f32x4.splat(0);
  /** In the lattice's own frame. */
  normalsAcross: v128 = f32x4.splat(0);
  normalsAlong: v128 = f32x4.splat(0);
  normalsUp: v128 = f32x4.splat(0);
  /** 0 until the record's light is gathered. */
  reaches: v128 = f32x4.splat(0);
  /** The least of each record's. */
  clearances: v128 = f32x4.splat(0);
  records: v128 = i32x4.splat(0);

  @inline record(lane: i32): Record {
    return load<Record>(this.laneAt(lane), offsetof<PatchRow>('records'));
  }

  /** `key` is that of the middle column, but for the height. Returns false if a record will not last. */
  fill(key: v128, cells: v128): bool {
    const records = bounceLight().records;
    this.cells = cells;
    this.heights = this.normalsAcross = this.normalsAlong = this.normalsUp = f32x4.splat(0);
    this.reaches = this.clearances = f32x4.splat(0);
    for (let lane = 0; lane < 3; lane++) {
      const at = this.laneAt(lane);
      const cell = load<f32>(at, offsetof<PatchRow>('cells'));
      const record = records.recordAt(i32x4.add(key, i32x4(lane - 1, 0, <i32>cell, 0)));
      const normal = vec3FromFloats(record.normal);
      const across = nextAxis(record.axis);
      store<Record>(at, record, offsetof<PatchRow>('records'));
      store<f32>(at, cell + record.height, offsetof<PatchRow>('heights'));
      store<f32>(at, <f32>normal.along(across), offsetof<PatchRow>('normalsAcross'));
      store<f32>(at, <f32>normal.along(nextAxis(across)), offsetof<PatchRow>('normalsAlong'));
      store<f32>(at, <f32>normal.along(record.axis), offsetof<PatchRow>('normalsUp'));
    }
    return !records.isFull;
  }

  /** `lanes` has a bit for each. */
  gather(lanes: i32): void {
    for (let rest = lanes; rest !== 0; rest &= rest - 1) {
      const record = this.record(ctz(rest));
      record.gatherOnce();
      store<f32>(this.laneAt(ctz(rest)), record.reach, offsetof<PatchRow>('reaches'));
      store<f32>(this.laneAt(ctz(rest)), record.leastClearance, offsetof<PatchRow>('clearances'));
    }
  }

  @inline private laneAt(lane: i32): usize {
    return changetype<usize>(this) + <usize>lane * sizeof<f32>();
  }
}

@unmanaged
export class Patch {
  key: v128 = i32x4.splat(0);

  /** From −1 to 1. */
  @inline row(index: i32): PatchRow {
    return changetype<PatchRow>(
      changetype<usize>(this) + offsetof<Patch>() + <usize>(index + 1) * offsetof<PatchRow>(),
    );
  }

  /** Unless it holds them already, takes the records round the cell `key`, whose own cells lie so far above it. */
  @inline cover(key: v128, before: v128, middle: v128, after: v128): void {
    const others = v128.or(f32x4.ne(before, this.row(-1).cells), f32x4.ne(after, this.row(1).cells));
    if (v128.any_true(v128.or(v128.or(others, f32x4.ne(middle, this.row(0).cells)), v128.xor(key, this.key))))
      this.fill(key, before, middle, after);
  }

  fill(key: v128, before: v128, middle: v128, after: v128): void {
    this.row(-1).fill(i32x4.sub(key, i32x4(0, 1, 0, 0)), before);
    this.row(1).fill(i32x4.add(key, i32x4(0, 1, 0, 0)), after);
    this.key = this.row(0).fill(key, middle) ? key : i32x4.splat(NO_KEY);
  }
}

const PATCH_BYTES: usize = offsetof<Patch>() + 3 * offsetof<PatchRow>();

let patches: usize = 0;

/** They last until the scratch memory is released. */
export function startPatches(): void {
  patches = borrowBytes(<usize>PATCHES * PATCH_BYTES);
  for (let index = 0; index < PATCHES; index++) patchAt(index).key = i32x4.splat(NO_KEY);
}

export function patchFor(key: v128): Patch {
  return patchAt(hashOf(key) & (PATCHES - 1));
}

function patchAt(index: i32): Patch {
  return changetype<Patch>(patches + <usize>index * PATCH_BYTES);
}
