// What one shape of the scene has become in the kernel, for the host to give notes to.

import { Entry } from '../bvh/entry';
import { currentGroup } from '../bvh/group';
import { shapeOf } from '../bvh/node';
import { numberAt } from '../math/polynomial';
import { Vec3, vec3 } from '../math/vec3';
import { allocate, create } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Instance } from '../shapes/instance';
import { Shape, ShapeKind } from '../shapes/shape';
import { Solid } from '../shapes/solid';
import { areaVector, indexAt, Triangle } from '../shapes/triangle';
import { borrowEdgeSet } from './edges';
import { copyNote, Note, setEntry } from './notes';

@unmanaged
class Listing {
  min: v128 = f32x4.splat(0);
  max: v128 = f32x4.splat(0);
  shapes: usize = 0;
  count: i32 = 0;

  @inline shape(index: i32): Shape {
    return load<Shape>(this.shapes + <usize>index * sizeof<usize>());
  }

  @inline triangle(index: i32): Triangle {
    return changetype<Triangle>(this.shape(index));
  }

  /** Makes one facet of a run of triangles. */
  join(first: i32, end: i32, plain: Note): void {
    if (end - first < 2) return;
    const note = copyNote(plain);
    const start = markScratch();
    const edges = borrowEdgeSet(end - first);
    for (let index = first; index < end; index++) edges.add(this.triangle(index));
    const mark = markScratch();
    note.min = f32x4.splat(Infinity);
    note.max = f32x4.splat(-Infinity);
    let area: f64 = 0;
    let largest: f64 = 0;
    for (let index = first; index < end; index++) {
      const triangle = this.triangle(index);
      const own = areaVector(triangle.corner(0), triangle.corner(1), triangle.corner(2)).length();
      for (let corner = 0; corner < 3; corner++) {
        note.min = f32x4.pmin(note.min, triangle.corner(corner).toFloats());
        note.max = f32x4.pmax(note.max, triangle.corner(corner).toFloats());
      }
      area += own;
      note.center.copy(note.center.plusScaled(centroidOf(triangle).minus(note.center), own / area));
      // The margin keeps rounding from choosing between the equal halves of a rectangle.
      if (own > largest * 1.001) {
        largest = own;
        note.lead = triangle;
      }
      setEntry(triangle, changetype<usize>(note) | edges.sharedBy(triangle));
      releaseScratch(mark);
    }
    releaseScratch(start);
  }
}

export function centroidOf(triangle: Triangle): Vec3 {
  return vec3(
    (triangle.ax + triangle.bx + triangle.cx) / 3,
    (triangle.ay + triangle.by + triangle.cy) / 3,
    (triangle.az + triangle.bz + triangle.cz) / 3,
  );
}

/** Lists the members of the group that is being collected, but for so many earlier ones. */
export function listShapes(earlier: i32): usize {
  const listing = create<Listing>();
  listing.count = currentGroup().count - earlier;
  listing.shapes = allocate(<usize>listing.count * sizeof<usize>());
  listing.min = f32x4.splat(Infinity);
  listing.max = f32x4.splat(-Infinity);
  for (let index = 0; index < listing.count; index++) {
    const entry = changetype<Entry>(currentGroup().entryAt(earlier + index));
    store<Shape>(listing.shapes + <usize>index * sizeof<usize>(), shapeOf(entry.leaf));
    listing.min = f32x4.pmin(listing.min, entry.min);
    listing.max = f32x4.pmax(listing.max, entry.max);
  }
  return changetype<usize>(listing);
}

export function listedCount(listing: usize): i32 {
  return changetype<Listing>(listing).count;
}

export function listedShape(listing: usize, index: i32): usize {
  return changetype<usize>(changetype<Listing>(listing).shape(index));
}

/** One side of the box round the listed shapes: the lower if `side` is 0, the upper if 1. */
export function listedBound(listing: usize, axis: usize, side: usize): f32 {
  return load<f32>(listing + side * sizeof<v128>() + axis * sizeof<f32>(), offsetof<Listing>('min'));
}

/** Gives each listed shape the note. Returns whether all are triangles. */
export function noteShapes(address: usize, note: usize): bool {
  const listing = changetype<Listing>(address);
  let areTriangles = true;
  for (let index = 0; index < listing.count; index++) {
    setEntry(listing.shape(index), note);
    if (<ShapeKind>listing.shape(index).kind !== ShapeKind.Triangle) areTriangles = false;
  }
  return areTriangles;
}

export function joinIntoFacet(listing: usize, note: usize): void {
  changetype<Listing>(listing).join(0, listedCount(listing), changetype<Note>(note));
}

/**
 * For a mesh's triangles. `sizes` holds the number of triangles in each facet, as f64, and `indices` is as for
 * `addMesh`, which has left out the triangles that have no area.
 */
export function joinIntoFacets(
  address: usize,
  note: usize,
  sizes: usize,
  facetCount: i32,
  indices: usize,
): void {
  const listing = changetype<Listing>(address);
  let next = 0;
  let corner: u32 = 0;
  for (let facet = 0; facet < facetCount; facet++) {
    const first = next;
    const end = corner + 3 * <u32>numberAt(sizes, facet);
    for (; corner < end && next < listing.count; corner += 3) {
      const triangle = listing.triangle(next);
      const isSame =
        triangle.vertexA === indexAt(indices, corner) &&
        triangle.vertexB === indexAt(indices, corner + 1) &&
        triangle.vertexC === indexAt(indices, corner + 2);
      if (isSame) next++;
    }
    listing.join(first, next, changetype<Note>(note));
  }
}

export function collectingGroup(): usize {
  return changetype<usize>(currentGroup());
}

/** The group that an instance or a solid shows, and 0 for any other shape. */
export function groupWithin(shape: usize): usize {
  const kind = <ShapeKind>changetype<Shape>(shape).kind;
  if (kind === ShapeKind.Instance) return changetype<usize>(changetype<Instance>(shape).group);
  return kind === ShapeKind.Solid ? changetype<usize>(changetype<Solid>(shape).group) : 0;
}
