import { searchAt } from '../bvh/containment';
import { addToGroup, Group } from '../bvh/group';
import { isLeaf, leafOf, Node, shapeOf } from '../bvh/node';
import { Pending } from '../bvh/pending';
import { SlabRay } from '../bvh/slab-test';
import { greater, lesser } from '../math/scalar';
import { Vec3, vec3 } from '../math/vec3';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { FARTHEST_HIT, Ray } from '../ray';
import { BlobChords, Faces } from '../shared/kinds';
import { BlobPart, CHORD_BYTES, Chord } from './blob-part';
import { Quartic } from './implicit';
import { createShape, Shape, ShapeKind } from './shape';

/** Keeps a box's distance, in single precision, on the near side of the true one. */
const SHORT = 1 - 1e-5;

/** The parts that a ray runs through, found in order and only as far as it gets. */
@unmanaged
class Sweep {
  slabRay!: SlabRay;
  ray!: Ray;
  /** The boxes that are still to be opened, with the nearest on top. */
  bottom!: Pending;
  top!: Pending;
  chords: usize = 0;
  chordsEnd: usize = 0;
  chordsLimit: usize = 0;

  open(node: Node): void {
    this.top = this.top.pushInOrder(node, this.slabRay, this.slabRay.test(node, this.ray), this.bottom);
  }

  /** The first place after `t` where the ray enters or leaves a part. Chords that end by `t` are dropped. */
  nextEdge(t: f64): f64 {
    let next = FARTHEST_HIT;
    let address = this.chords;
    while (true) {
      while (address < this.chordsEnd) {
        const chord = changetype<Chord>(address);
        if (chord.exit > t) {
          next = lesser(next, chord.entry > t ? chord.entry : chord.exit);
          address += CHORD_BYTES;
        } else {
          this.chordsEnd -= CHORD_BYTES;
          for (let offset: usize = 0; offset < CHORD_BYTES; offset += sizeof<v128>())
            v128.store(address + offset, v128.load(this.chordsEnd + offset));
        }
      }
      if (this.top === this.bottom || <f64>reinterpret<f32>(this.top.below.entry) * SHORT >= next)
        return next;
      this.openNearest();
    }
  }

  /** The field is no more than this between two edges. Most stretches fall short, and need no quartic. */
  @inline mostBetween(start: f64, end: f64): f64 {
    let most: f64 = 0;
    for (let address = this.chords; address < this.chordsEnd; address += CHORD_BYTES) {
      const chord = changetype<Chord>(address);
      const s = greater<f64>(0, greater(start - chord.tZero, chord.tZero - end));
      const depth = lesser<f64>(0, chord.a * s * s + chord.c);
      most += greater<f64>(0, chord.strength) * depth * depth;
    }
    return most;
  }

  private openNearest(): void {
    this.top = this.top.below;
    const child = this.top.child;
    if (!isLeaf(child)) this.open(changetype<Node>(child));
    else if (this.chordsEnd + 3 * CHORD_BYTES <= this.chordsLimit) {
      const mark = markScratch();
      this.chordsEnd = changetype<BlobPart>(shapeOf(child)).writeChords(this.ray, this.chordsEnd);
      releaseScratch(mark);
    }
  }
}

/** Soft objects (Wyvill, McPheeters and Wyvill, 1986). Between any two parts' edges, the field along a ray is a quartic. */
@unmanaged
export class Blob extends Shape {
  threshold: f64 = 0;
  parts!: Group;
  /** Some part has a surface of its own. */
  isMotley: bool = false;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const sweep = this.startSweep(ray);
    const quartic = borrow<Quartic>();
    let isHit: bool = false;
    let start = ray.tMin;
    while (!isHit && start <= ray.tMax) {
      const end = sweep.nextEdge(start);
      if (end >= FARTHEST_HIT) break;
      isHit =
        sweep.mostBetween(start, end) > this.threshold && this.intersectBetween(sweep, quartic, start, end);
      start = end;
    }
    releaseScratch(mark);
    return isHit;
  }

  private intersectBetween(sweep: Sweep, quartic: Quartic, start: f64, end: f64): bool {
    const middle = (start + end) / 2;
    quartic.setConstant(this.threshold);
    for (let address = sweep.chords; address < sweep.chordsEnd; address += CHORD_BYTES) {
      const chord = changetype<Chord>(address);
      const s = middle - chord.tZero;
      if (chord.entry <= start)
        quartic.addSquared(-chord.strength, chord.a, chord.a * s, chord.a * s * s + chord.c);
    }
    return quartic.intersect(this, sweep.ray, middle, start - middle, end - middle);
  }

  private startSweep(ray: Ray): Sweep {
    const count = this.parts.count;
    const sweep = borrow<Sweep>();
    sweep.ray = ray;
    sweep.slabRay = borrow<SlabRay>();
    sweep.slabRay.follow(ray, leafOf(null));
    // Parts past the ray's end still cut its last stretch short, so that a root does not depend on that end.
    sweep.slabRay.shortenTo(FARTHEST_HIT);
    sweep.bottom = changetype<Pending>(borrowBytes((<usize>count * offsetof<Pending>() + 15) & ~15));
    sweep.top = sweep.bottom;
    sweep.chords = borrowBytes(<usize>lesser<i32>(3 * count, BlobChords.Limit + 3) * CHORD_BYTES);
    sweep.chordsEnd = sweep.chords;
    sweep.chordsLimit = markScratch();
    sweep.open(this.parts.root);
    return sweep;
  }

  contains(point: Vec3): bool {
    const search = searchAt(this.parts, point);
    const mark = markScratch();
    let field: f64 = 0;
    for (let part = search.next(); part !== null; part = search.next()) {
      field += changetype<BlobPart>(part).fieldAt(point);
      releaseScratch(mark);
    }
    return field > this.threshold;
  }

  normalAt(point: Vec3): Vec3 {
    const sum = vec3(0, 0, 0);
    const end = markScratch();
    const search = searchAt(this.parts, point);
    const mark = markScratch();
    for (let part = search.next(); part !== null; part = search.next()) {
      sum.copy(sum.plus(changetype<BlobPart>(part).fallAt(point)));
      releaseScratch(mark);
    }
    releaseScratch(end);
    return sum.unit();
  }
}

/** `partsAddress` is that of a group which `addBlobPart` has filled. */
export function addBlob(
  material: usize,
  faces: Faces,
  threshold: f64,
  partsAddress: usize,
  isMotley: bool,
): void {
  const parts = changetype<Group>(partsAddress);
  if (parts.count === 0) return;
  const blob = createShape<Blob>(ShapeKind.Blob, material, faces);
  blob.threshold = threshold;
  blob.parts = parts;
  blob.isMotley = isMotley;
  blob.isOpaque = blob.isOpaque && parts.isOpaque;
  addToGroup(blob, parts.min, parts.max);
}
