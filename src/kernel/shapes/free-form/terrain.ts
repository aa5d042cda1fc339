import { totals } from '../../math/lanes';
import { greater } from '../../math/scalar';
import { Vec3, vec3, vec3FromFloats } from '../../math/vec3';
import { allocate, create } from '../../memory/arena';

/** A block's four least heights and then its four greatest, as u16: one for each quarter, x before z. */
const BLOCK_BYTES: usize = 16;

/** The blocks of one size, row after row. A quarter of a block at level n is 2ⁿ cells wide. */
@unmanaged
class Level {
  blocks: usize = 0;
  columns: i32 = 0;
}

/** A grid of heights, with a quadtree of their ranges (Tevs, Ihrke and Seidel, "Maximum Mipmaps", 2008). */
@unmanaged
export class Terrain {
  heights: usize = 0;
  /** How many cells there are. There is one more height each way. */
  width: i32 = 0;
  depth: i32 = 0;
  levels: usize = 0;
  topLevel: i32 = 0;

  /** Rows are stored from the far side. */
  @inline private rowAt(z: i32): usize {
    return this.heights + <usize>((this.depth - z) * (this.width + 1)) * sizeof<u16>();
  }

  @inline heightAt(x: i32, z: i32): i32 {
    return load<u16>(this.rowAt(z) + <usize>x * sizeof<u16>());
  }

  /** Whether a square of 2ⁿ cells each way starts within the edges. */
  @inline holds(n: i32, x: i32, z: i32): bool {
    return x << n < this.width && z << n < this.depth;
  }

  @inline private level(index: i32): Level {
    return changetype<Level>(this.levels + <usize>index * offsetof<Level>());
  }

  @inline blockAt(index: i32, x: i32, z: i32): usize {
    const level = this.level(index);
    return level.blocks + <usize>(z * level.columns + x) * BLOCK_BYTES;
  }

  /** `half` is 1 for a cell's far triangle. */
  facetNormal(x: i32, z: i32, half: i32): Vec3 {
    const fallX = this.heightAt(x, z + half) - this.heightAt(x + 1, z + half);
    return vec3(fallX, 1, this.heightAt(x + half, z) - this.heightAt(x + half, z + 1));
  }

  /** Along the mean of the unit normals of the right triangles that meet at a corner, one to a lane. */
  cornerNormal(x: i32, z: i32): Vec3 {
    const height = this.heightAt(x, z);
    const left = this.heightAt(max(x - 1, 0), z) - height;
    const right = height - this.heightAt(min(x + 1, this.width), z);
    const near = this.heightAt(x, max(z - 1, 0)) - height;
    const far = height - this.heightAt(x, min(z + 1, this.depth));
    // At an edge, the triangles that are there stand in for those that are not.
    const fallsX = f32x4.convert_i32x4_s(alternately(x > 0 ? left : right, x < this.width ? right : left));
    const pairZ = f32x4.convert_i32x4_s(alternately(z > 0 ? near : far, z < this.depth ? far : near));
    const fallsZ = v128.shuffle<f32>(pairZ, pairZ, 0, 0, 1, 1);
    const squares = f32x4.add(
      f32x4.add(f32x4.mul(fallsX, fallsX), f32x4.mul(fallsZ, fallsZ)),
      f32x4.splat(1),
    );
    const ups = f32x4.div(f32x4.splat(1), f32x4.sqrt(squares));
    const mean = vec3FromFloats(totals(f32x4.mul(fallsX, ups), ups, f32x4.mul(fallsZ, ups))).unit();
    // The pictures to be matched hold these in 16 bits, which steepens them where the ground is steep.
    return mean.set(mean.x, trunc(mean.y * 0x7fff) * (1.0 / 0x7fff), mean.z);
  }

  build(): void {
    this.topLevel = 31 - clz(greater(1, greater(this.width, this.depth) - 1));
    this.levels = allocate(<usize>(this.topLevel + 1) * offsetof<Level>());
    let columns = this.width;
    let rows = this.depth;
    for (let index = 0; index <= this.topLevel; index++) {
      const level = this.level(index);
      const blockRows = (rows + 1) >> 1;
      level.columns = (columns + 1) >> 1;
      level.blocks = allocate(<usize>(level.columns * blockRows) * BLOCK_BYTES);
      if (index === 0) for (let z = 0; z < blockRows; z++) this.fillFinestRow(z);
      else for (let z = 0; z < 2 * blockRows; z++) this.fillQuarters(index, z, min(z, rows - 1), columns);
      columns = level.columns;
      rows = blockRows;
    }
  }

  /** A quarter beyond the edge gets a range that means nothing, which can only widen those above it. */
  private fillFinestRow(z: i32): void {
    const first = this.rowAt(2 * z);
    const second = this.rowAt(2 * z + 1);
    const third = this.rowAt(min(2 * z + 2, this.depth));
    const blocks = this.blockAt(0, 0, z);
    for (let x: usize = 0, count = <usize>this.level(0).columns; x < count; x++) {
      const middle = v128.load64_splat(second + 4 * x);
      const outer = v128.load64_lane(third + 4 * x, v128.load64_zero(first + 4 * x), 1);
      const lows = i16x8.min_u(middle, outer);
      const highs = i16x8.max_u(middle, outer);
      const least = i16x8.min_u(lows, i64x2.shr_u(lows, 16));
      const greatest = i16x8.max_u(highs, i64x2.shr_u(highs, 16));
      v128.store(blocks + x * BLOCK_BYTES, v128.shuffle<i32>(least, greatest, 0, 2, 4, 6));
    }
  }

  /** Fills one row of quarters from a row of the blocks below, which has `columns`. */
  private fillQuarters(index: i32, z: i32, sourceRow: i32, columns: i32): void {
    const sources = this.blockAt(index - 1, 0, sourceRow);
    const blocks = this.blockAt(index, 0, z >> 1) + <usize>(z & 1) * 2 * sizeof<u16>();
    for (let x = 0; x < columns + (columns & 1); x++) {
      // With their bits flipped, the greatest heights are found by the same steps as the least.
      const ranges = v128.xor(v128.load(sources + <usize>min(x, columns - 1) * BLOCK_BYTES), i64x2(0, -1));
      const pairs = i16x8.min_u(ranges, i64x2.shr_u(ranges, 32));
      const range = i16x8.min_u(pairs, i64x2.shr_u(pairs, 16));
      const place = blocks + <usize>(x >> 1) * BLOCK_BYTES + <usize>(x & 1) * sizeof<u16>();
      store<u16>(place, i16x8.extract_lane_u(range, 0));
      store<u16>(place, ~i16x8.extract_lane_u(range, 4), 8);
    }
  }
}

function alternately(a: i32, b: i32): v128 {
  return i32x4(a, b, a, b);
}

/** `heights` is lasting memory that the host has filled. */
export function createTerrain(heights: usize, columns: i32, rows: i32): usize {
  const terrain = create<Terrain>();
  terrain.heights = heights;
  terrain.width = columns - 1;
  terrain.depth = rows - 1;
  terrain.build();
  return changetype<usize>(terrain);
}
