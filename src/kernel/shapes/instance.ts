import { addToGroup, Group } from '../bvh/group';
import { nearestHit } from '../bvh/nearest-hit';
import { Node } from '../bvh/node';
import { findOccluder, Passage } from '../bvh/shadow';
import { keepTransform, Transform } from '../math/transform';
import { vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Ray, startRay } from '../ray';
import { Faces } from '../shared/kinds';
import { createShape, Shape, ShapeKind } from './shape';

/** A group of shapes, placed by a transform. Many instances may share one group. */
@unmanaged
export class Instance extends Shape {
  objectFromWorld!: Transform;
  root!: Node;

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const direction = this.objectFromWorld.direction(ray.direction);
    const stretch = direction.length();
    const inner = startRay(this.objectFromWorld.point(ray.origin), ray.tMin * stretch);
    inner.direction.copy(direction.times(1 / stretch));
    inner.tMax = ray.tMax * stretch;
    inner.faceShift = ray.faceShift;
    inner.stopsAtAnyHit = ray.stopsAtAnyHit && this.isOpaque;

    const shape = inner.stopsAtAnyHit
      ? findOccluder(this.root, inner, borrow<Passage>())
      : nearestHit(this.root, inner);
    const t = inner.tMax / stretch;
    const isHit = shape !== null && ray.spans(t);
    if (shape !== null && isHit) ray.takeHit(inner, shape, t);
    releaseScratch(mark);
    return isHit;
  }
}

/** `transforms` holds the transform from the group's space, and then its inverse. `surface` may be 0. */
export function addInstance(surface: usize, groupAddress: usize, transforms: usize): void {
  const group = changetype<Group>(groupAddress);
  if (group.root.isEmpty) return;
  const instance = createShape<Instance>(ShapeKind.Instance, group.isUnbound ? surface : 0, Faces.Both);
  instance.isOpaque = instance.isOpaque && group.isOpaque;
  instance.isUnbound = instance.isUnbound && group.isUnbound;
  instance.objectFromWorld = keepTransform(transforms + offsetof<Transform>());
  instance.root = group.root;

  const mark = markScratch();
  let min = f32x4.splat(Infinity);
  let max = f32x4.splat(-Infinity);
  for (let place = 0; place < 4 && group.root.child(place) !== 0; place++) {
    for (let corner: usize = 0; corner < 8; corner++) {
      const x = group.root.bound(place, 0, corner & 1);
      const y = group.root.bound(place, 1, (corner >> 1) & 1);
      const z = group.root.bound(place, 2, corner >> 2);
      const placed = changetype<Transform>(transforms)
        .point(vec3(x, y, z))
        .toFloats();
      min = f32x4.pmin(min, placed);
      max = f32x4.pmax(max, placed);
    }
  }
  releaseScratch(mark);
  addToGroup(instance, min, max);
}
