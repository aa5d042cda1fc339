import { addToGroup, Group } from '../bvh/group';
import { Node } from '../bvh/node';
import { currentPlacement, inverseOf, PLACEMENT_BYTES } from '../math/placements';
import { inverseRoot } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3, vec3 } from '../math/vec3';
import { keep } from '../memory/arena';
import { markScratch, releaseScratch } from '../memory/scratch';
import { Ray, startRay } from '../ray';
import { Faces } from '../shared/kinds';
import { Retouch } from '../textures/retouch/retouch';
import { createCompound, Shape, ShapeKind } from './shape';
import { ballReach, Sphere } from './sphere';

let totalStretch: f64 = 1;

/** Along the ray that is being tested, in the space of the shape that tests it. */
export function localUnitsPerWorldUnit(): f64 {
  return totalStretch;
}

/** A group of shapes, placed by a transform. Many instances may share one group. */
@unmanaged
export class Instance extends Shape {
  /** Pairs of a transform from the group's space and its inverse, one for each part of the exposure. */
  placements: usize = 0;
  placementCount: i32 = 0;
  group!: Group;
  retouches: Retouch | null = null;

  @inline get worldFromObject(): Transform {
    return currentPlacement(this.placements, this.placementCount);
  }

  @inline get objectFromWorld(): Transform {
    return inverseOf(this.worldFromObject);
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const m = this.objectFromWorld;
    const x = m.xx * ray.directionX + m.yx * ray.directionY + m.zx * ray.directionZ;
    const y = m.xy * ray.directionX + m.yy * ray.directionY + m.zy * ray.directionZ;
    const z = m.xz * ray.directionX + m.yz * ray.directionY + m.zz * ray.directionZ;
    const lengthSquared = x * x + y * y + z * z;
    const stretch = sqrt(lengthSquared);
    const shrink = inverseRoot(lengthSquared);
    const inner = startRay(ray.origin, ray.tMin * stretch);
    inner.originX = m.xx * ray.originX + m.yx * ray.originY + m.zx * ray.originZ + m.shiftX;
    inner.originY = m.xy * ray.originX + m.yy * ray.originY + m.zy * ray.originZ + m.shiftY;
    inner.originZ = m.xz * ray.originX + m.yz * ray.originY + m.zz * ray.originZ + m.shiftZ;
    inner.direction.set(x * shrink, y * shrink, z * shrink);
    inner.tMax = ray.tMax * stretch;
    inner.faceShift = ray.faceShift;

    const outerStretch = totalStretch;
    totalStretch *= stretch;
    const shape = this.group.meet(inner, ray.stopsAtAnyHit && this.isOpaque);
    totalStretch = outerStretch;
    const t = inner.tMax / stretch;
    const isHit = shape !== null && ray.spans(t);
    if (shape !== null && isHit) ray.takeHit(inner, shape, t);
    releaseScratch(mark);
    return isHit;
  }
}

/** `surface` may be 0. Returns the instance, or 0 if the group is empty. */
export function addInstance(
  surface: usize,
  faces: Faces,
  groupAddress: usize,
  placements: usize,
  placementCount: i32,
): usize {
  const group = changetype<Group>(groupAddress);
  if (group.root.isEmpty) return 0;
  const instance = createCompound<Instance>(
    ShapeKind.Instance,
    surface,
    faces,
    group.isOpaque,
    group.isUnbound,
  );
  instance.placements = keep(placements, <usize>placementCount * PLACEMENT_BYTES);
  instance.placementCount = placementCount;
  instance.group = group;
  const only = group.only;
  if (only !== null) {
    instance.isSealed = only.isSealed;
    instance.isConvex = only.isConvex;
  }
  instance.spills = group.spillers !== null;

  const mark = markScratch();
  let min = f32x4.splat(Infinity);
  let max = f32x4.splat(-Infinity);
  for (let index = 0; index < placementCount; index++) {
    const worldFromObject = changetype<Transform>(placements + <usize>index * PLACEMENT_BYTES);
    if (only !== null && <ShapeKind>only.kind === ShapeKind.Sphere) {
      const center = worldFromObject.point(changetype<Sphere>(only).center);
      const reach = ballReach(worldFromObject, changetype<Sphere>(only).radius);
      min = f32x4.pmin(min, center.minus(reach).toFloats());
      max = f32x4.pmax(max, center.plus(reach).toFloats());
      releaseScratch(mark);
      continue;
    }
    // The corners of the root's children bound a turned group more tightly than its own.
    for (let corner = 0; corner < 32 && group.root.child(corner >> 3) !== 0; corner++) {
      const placed = worldFromObject.point(cornerOf(group.root, corner >> 3, corner)).toFloats();
      min = f32x4.pmin(min, placed);
      max = f32x4.pmax(max, placed);
      releaseScratch(mark);
    }
  }
  addToGroup(instance, min, max);
  return changetype<usize>(instance);
}

function cornerOf(node: Node, place: i32, sideBits: usize): Vec3 {
  return vec3(
    node.bound(place, 0, sideBits & 1),
    node.bound(place, 1, (sideBits >> 1) & 1),
    node.bound(place, 2, (sideBits >> 2) & 1),
  );
}
