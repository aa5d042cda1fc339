import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { Ray } from '../ray';
import { intersectShape, intersectSimpleShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { MAX_TREE_DEPTH } from './build';
import { isLeaf, leafOf, Node, shapeOf } from './node';
import { Pending } from './pending';
import { SlabRay } from './slab-test';

/** The nearest shape on the ray, which is shortened to end there. */
export function nearestHit(root: Node, ray: Ray): Shape | null {
  const mark = markScratch();
  const slabRay = borrow<SlabRay>();
  slabRay.follow(ray, leafOf(ray.skipped));
  const bottom = changetype<Pending>(borrowBytes(4 * MAX_TREE_DEPTH * offsetof<Pending>()));
  let top = bottom;
  let nearest: Shape | null = null;
  let nearestDistance: f64 = 0;
  let child = changetype<usize>(root);

  while (child !== 0) {
    if (!isLeaf(child)) {
      const node = changetype<Node>(child);
      const entered = slabRay.test(node, ray);
      const others = entered & (entered - 1);
      if (entered !== 0 && others === 0) {
        child = node.onlyChild(entered);
        continue;
      }
      if (others !== 0 && (others & (others - 1)) === 0) {
        const first = ctz(entered);
        const second = ctz(others);
        const isInOrder = slabRay.entryOf(first) < slabRay.entryOf(second);
        const farther = isInOrder ? second : first;
        top = top.push(node.child(farther), slabRay.entryOf(farther));
        child = isInOrder ? node.child(first) : node.child(second);
        continue;
      }
      top = top.pushInOrder(node, slabRay, entered, top);
    } else if (
      shapeOf(child).isSimple
        ? inline.always(intersectSimpleShape(shapeOf(child), ray))
        : intersectShape(shapeOf(child), ray)
    ) {
      // The earlier of two shapes in one place wins, so that the order of the search cannot show.
      if (nearest !== null && ray.tMax === nearestDistance && leafOf(nearest) < child)
        intersectShape(nearest, ray);
      else nearest = shapeOf(child);
      nearestDistance = ray.tMax;
      slabRay.shortenTo(nearestDistance);
    }

    child = 0;
    while (top !== bottom) {
      top = top.below;
      if (slabRay.reaches(top.entry)) {
        child = top.child;
        break;
      }
    }
  }
  releaseScratch(mark);
  return nearest;
}
