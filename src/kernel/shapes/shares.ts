// Surfaces that blend: those of a blob's parts, and of a triangle's corners.

import { searchAt } from '../bvh/containment';
import { Transform } from '../math/transform';
import { borrow } from '../memory/scratch';
import { Hit, materialFromWorld } from '../shading/hit';
import { Surface } from '../shading/surface';
import { Blob } from './blob';
import { BlobPart } from './blob-part';
import { ShapeKind } from './shape';
import { Triangle } from './triangle';

/** One of the surfaces at a hit. The weights of a list add up to 1. */
@unmanaged
export class Share {
  weight: f64 = 0;
  surface!: Surface;
  /** To the space of the surface's textures. */
  fromWorld: Transform | null = null;
  next: Share | null = null;
}

/** Null where the hit's own surface is all that there is. */
export function sharesAt(hit: Hit): Share | null {
  const kind = <ShapeKind>hit.leaf.kind;
  if (kind === ShapeKind.Triangle) return cornerShares(hit, changetype<Triangle>(hit.leaf));
  return kind === ShapeKind.Blob ? partShares(hit, changetype<Blob>(hit.leaf)) : null;
}

function cornerShares(hit: Hit, triangle: Triangle): Share | null {
  const vertices = triangle.vertices;
  if (vertices === null || vertices.surfaces === 0) return null;
  const a = vertices.surfaceAt(triangle.vertexA);
  const b = vertices.surfaceAt(triangle.vertexB);
  const c = vertices.surfaceAt(triangle.vertexC);
  if (a === b && a === c) return null;
  return withShare(withShare(withShare(null, hit, a, 1 - hit.u - hit.v), hit, b, hit.u), hit, c, hit.v);
}

/** Each part counts by the size of its field. */
function partShares(hit: Hit, blob: Blob): Share | null {
  if (!blob.isMotley) return null;
  let first: Share | null = null;
  let total: f64 = 0;
  const search = searchAt(blob.parts, hit.ownPoint);
  for (let found = search.next(); found !== null; found = search.next()) {
    const part = changetype<BlobPart>(found);
    const weight = abs(part.fieldAt(hit.ownPoint));
    if (weight > 0) first = withShare(first, hit, part.surface, weight);
    total += weight;
  }
  let share = first;
  while (share !== null) {
    share.weight /= total;
    share = share.next;
  }
  return first;
}

/** A null surface stands for the hit's own. */
function withShare(first: Share | null, hit: Hit, own: Surface | null, weight: f64): Share | null {
  const surface = own === null ? hit.surface : own;
  let earlier = first;
  while (earlier !== null && earlier.surface !== surface) earlier = earlier.next;
  if (earlier !== null) {
    earlier.weight += weight;
    return first;
  }
  const share = borrow<Share>();
  share.weight = weight;
  share.surface = surface;
  share.fromWorld = own === null ? materialFromWorld(hit) : hit.ownFromWorld;
  share.next = first;
  return share;
}
