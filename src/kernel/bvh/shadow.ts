import { isBlack, white } from '../math/color';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { Ray, SAME_PLACE } from '../ray';
import { PhysicalMaterial } from '../shading/physical/material';
import { cutoutTransmission } from '../shading/physical/mesh-point';
import { intersectShape, intersectSimpleShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { MAX_TREE_DEPTH } from './build';
import { isLeaf, leafOf, Node, shapeOf } from './node';
import { SlabRay } from './slab-test';

let filtersMet: u32 = 0;

/** Changes whenever one of this thread's shadow rays meets a shape that is not wholly opaque. */
export function filterTally(): u32 {
  return filtersMet;
}

/** What a shadow ray has passed through. */
@unmanaged
export class Passage {
  transmission: v128 = f32x4.splat(0);
  /** Whether a solid filters the light at its far side as well as its near one. */
  filtersAtExit: bool = false;
  /** The distance of the last flat shape passed. */
  lastFlat: f64 = 0;

  /** Takes in the ray's hits on a shape that lets light through, from the one that it has, and restores the ray. */
  passThrough(shape: Shape, ray: Ray, length: f64): void {
    filtersMet++;
    const tMin = ray.tMin;
    const mark = markScratch();
    do {
      const t = ray.tMax;
      // A ray through an edge hits the triangles on both sides, but crosses one surface.
      const isRepeat = shape.isFlat && abs(t - this.lastFlat) <= SAME_PLACE * t;
      if (!isRepeat) this.transmission = f32x4.mul(this.transmission, filterAt(shape, ray));
      releaseScratch(mark);
      this.lastFlat = t;
      ray.tMin = t * (1 + SAME_PLACE);
      ray.tMax = length;
    } while (
      !shape.isFlat &&
      this.filtersAtExit &&
      !isBlack(this.transmission) &&
      intersectShape(shape, ray)
    );
    ray.tMin = tMin;
  }
}

function filterAt(shape: Shape, ray: Ray): v128 {
  const surface = ray.surfaceIn(shape);
  if (!surface.hasCutouts) return surface.shadowTransmission;
  return cutoutTransmission(changetype<PhysicalMaterial>(surface), ray.leafIn(shape), ray.u, ray.v);
}

/** Any opaque shape on the ray. If there is none, `passage` holds what the others let through. */
export function findOccluder(root: Node, ray: Ray, passage: Passage): Shape | null {
  const mark = markScratch();
  const slabRay = borrow<SlabRay>();
  slabRay.follow(ray, leafOf(ray.skipped));
  const bottom = borrowBytes(4 * MAX_TREE_DEPTH * sizeof<usize>());
  const length = ray.tMax;
  passage.transmission = white();
  passage.lastFlat = 0;
  let top = bottom;
  let occluder: Shape | null = null;
  let child = changetype<usize>(root);

  while (true) {
    if (!isLeaf(child)) {
      const node = changetype<Node>(child);
      const entered = slabRay.test(node, ray);
      // Branches, not a loop over the bits, for the reason that `Node.onlyChild` gives.
      if (entered & 1) top = push(top, node.child(0));
      if (entered & 2) top = push(top, node.child(1));
      if (entered & 4) top = push(top, node.child(2));
      if (entered & 8) {
        child = node.child(3);
        continue;
      }
    } else if (
      shapeOf(child).isSimple
        ? inline.always(intersectSimpleShape(shapeOf(child), ray))
        : intersectShape(shapeOf(child), ray)
    ) {
      if (shapeOf(child).isOpaque) {
        occluder = shapeOf(child);
        break;
      }
      passage.passThrough(shapeOf(child), ray, length);
    }
    if (top === bottom) break;
    top -= sizeof<usize>();
    child = load<usize>(top);
  }
  releaseScratch(mark);
  return occluder;
}

function push(top: usize, child: usize): usize {
  store<usize>(top, child);
  return top + sizeof<usize>();
}
