import { Ray } from '../ray';
import { Node } from './node';

/** Units in the last place added to a box's far distance, to cover rounding (Ize, "Robust BVH Ray Traversal", 2013). */
const SLACK = 8;

/** A ray in single precision, in all four lanes, for testing a node's four boxes at once. */
@unmanaged
export class SlabRay {
  originX: v128 = f32x4.splat(0);
  originY: v128 = f32x4.splat(0);
  originZ: v128 = f32x4.splat(0);
  inverseX: v128 = f32x4.splat(0);
  inverseY: v128 = f32x4.splat(0);
  inverseZ: v128 = f32x4.splat(0);
  tMax: v128 = f32x4.splat(0);
  slack: v128 = f32x4.splat(0);
  /** The leaf to pass over. */
  skipped: v128 = f32x4.splat(0);
  /** Where the last test entered each box. */
  entries: v128 = f32x4.splat(0);
  /** Offsets within a node of the columns that the ray meets first. The other of each pair is 16 bytes away. */
  nearX: usize = 0;
  nearY: usize = 0;
  nearZ: usize = 0;

  @inline follow(ray: Ray, skippedLeaf: usize): void {
    const direction = ray.direction.toFloats();
    // An infinite inverse gives NaN only for a ray in the very plane of a padded face, which hits nothing inside.
    const inverse = f32x4.div(f32x4.splat(1), direction);
    const signs = <usize>i32x4.bitmask(direction);
    this.originX = f32x4.splat(<f32>ray.originX);
    this.originY = f32x4.splat(<f32>ray.originY);
    this.originZ = f32x4.splat(<f32>ray.originZ);
    this.inverseX = v128.shuffle<f32>(inverse, inverse, 0, 0, 0, 0);
    this.inverseY = v128.shuffle<f32>(inverse, inverse, 1, 1, 1, 1);
    this.inverseZ = v128.shuffle<f32>(inverse, inverse, 2, 2, 2, 2);
    this.nearX = offsetof<Node>('minX') + ((signs & 1) << 4);
    this.nearY = offsetof<Node>('minY') + ((signs & 2) << 3);
    this.nearZ = offsetof<Node>('minZ') + ((signs & 4) << 2);
    this.slack = i32x4.splat(SLACK);
    this.skipped = i32x4.splat(<i32>skippedLeaf);
    this.shortenTo(ray.tMax);
  }

  @inline shortenTo(tMax: f64): void {
    this.tMax = f32x4.splat(<f32>tMax);
  }

  /** Whether a box entered at `entry` can still hold a hit. */
  @inline reaches(entry: i32): bool {
    return entry <= load<i32>(changetype<usize>(this), offsetof<SlabRay>('tMax')) + SLACK;
  }

  @inline entryOf(place: i32): i32 {
    return load<i32>(changetype<usize>(this) + ((<usize>place) << 2), offsetof<SlabRay>('entries'));
  }

  /** A bit for each child that the ray may meet. */
  @inline test(node: Node, ray: Ray): i32 {
    const entered = this.testBoxes(node);
    const sieve = node.sieve;
    return sieve === null || entered === 0 ? entered : entered & sieve.test(this, ray);
  }

  /** A bit for each child whose box the ray passes through. Floats that are not negative order as integers do. */
  @inline private testBoxes(node: Node): i32 {
    const base = changetype<usize>(node);
    const nearX = f32x4.mul(f32x4.sub(v128.load(base + this.nearX), this.originX), this.inverseX);
    const nearY = f32x4.mul(f32x4.sub(v128.load(base + this.nearY), this.originY), this.inverseY);
    const nearZ = f32x4.mul(f32x4.sub(v128.load(base + this.nearZ), this.originZ), this.inverseZ);
    const farX = f32x4.mul(f32x4.sub(v128.load(base + (this.nearX ^ 16)), this.originX), this.inverseX);
    const farY = f32x4.mul(f32x4.sub(v128.load(base + (this.nearY ^ 16)), this.originY), this.inverseY);
    const farZ = f32x4.mul(f32x4.sub(v128.load(base + (this.nearZ ^ 16)), this.originZ), this.inverseZ);
    const entries = i32x4.max_s(i32x4.max_s(nearX, nearY), i32x4.max_s(nearZ, i32x4.splat(0)));
    const exits = i32x4.min_s(i32x4.min_s(farX, farY), i32x4.min_s(farZ, this.tMax));
    this.entries = entries;
    const isEntered = i32x4.gt_s(i32x4.add(exits, this.slack), entries);
    return i32x4.bitmask(v128.andnot(isEntered, i32x4.eq(node.children, this.skipped)));
  }
}
