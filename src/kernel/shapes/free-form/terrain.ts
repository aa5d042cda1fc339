import { totals } from '../../math/lanes';
import { greater, lesser } from '../../math/scalar';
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
  @inline heightAt(x: i32, z: i32): i32 {
    return load<u16>(this.heights + <usize>((this.depth - z) * (this.width + 1) + x) * sizeof<u16>());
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
      level.columns = (columns + 1) >> 1;
      level.blocks = allocate(<usize>(level.columns * ((rows + 1) >> 1)) * BLOCK_BYTES);
      for (let z = 0; z < rows + (rows & 1); z++) {
        for (let x = 0; x < columns + (columns & 1); x++)
          this.fillQuarter(index, x, z, x < columns && z < rows);
      }
      columns = level.columns;
      rows = (rows + 1) >> 1;
    }
  }

  /** A quarter beyond the edge gets a range that is inside out. */
  @inline private fillQuarter(index: i32, x: i32, z: i32, isWithin: bool): void {
    let least = 0xffff;
    let greatest = 0;
    if (isWithin && index === 0) {
      const a = this.heightAt(x, z);
      const b = this.heightAt(x + 1, z);
      const c = this.heightAt(x, z + 1);
      const d = this.heightAt(x + 1, z + 1);
      least = min(min(a, b), min(c, d));
      greatest = max(max(a, b), max(c, d));
    } else if (isWithin) {
      const block = this.blockAt(index - 1, x, z);
      for (let quarter: usize = 0; quarter < 4; quarter++) {
        least = lesser<i32>(least, load<u16>(block + 2 * quarter));
        greatest = greater<i32>(greatest, load<u16>(block + 2 * quarter, 8));
      }
    }
    const place = this.blockAt(index, x >> 1, z >> 1) + <usize>((x & 1) + 2 * (z & 1)) * sizeof<u16>();
    store<u16>(place, least);
    store<u16>(place, greatest, 8);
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
