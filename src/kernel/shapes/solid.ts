import { containsPoint } from '../bvh/containment';
import { addToGroup, Group } from '../bvh/group';
import { nearestHit } from '../bvh/nearest-hit';
import { Vec3, vec3In } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { createRay, Ray, SAME_PLACE } from '../ray';
import { Faces, InsideRule } from '../shared/kinds';
import { createCompound, Shape, ShapeKind } from './shape';

/** Shapes that count as one, with a rule for what lies inside them. */
@unmanaged
export class Solid extends Shape {
  group!: Group;
  rule: InsideRule = InsideRule.Members;
  towardX: f64 = 0;
  towardY: f64 = 0;
  towardZ: f64 = 0;

  @inline get toward(): Vec3 {
    return vec3In(this, offsetof<Solid>('towardX'));
  }

  intersect(ray: Ray): bool {
    const mark = markScratch();
    const inner = ray.twin();
    const shape = this.group.meet(inner, ray.stopsAtAnyHit && this.isOpaque);
    if (shape !== null) ray.takeHit(inner, shape, inner.tMax);
    releaseScratch(mark);
    return shape !== null;
  }

  contains(point: Vec3, heading: Vec3 | null): bool {
    if (this.rule === InsideRule.Members) return containsPoint(this.group, point);
    const countsCrossings = this.rule === InsideRule.Crossings;
    const ray = createRay(point, countsCrossings || heading === null ? this.toward : heading, 0);
    let isInside: bool = false;
    while (nearestHit(this.group.root, ray) !== null) {
      if (!countsCrossings) return ray.isExit;
      isInside = !isInside;
      ray.continuePast(SAME_PLACE * ray.tMax);
    }
    return isInside;
  }
}

export function createSolid(surface: usize, faces: Faces, group: Group, rule: InsideRule): Solid {
  const solid = createCompound<Solid>(ShapeKind.Solid, surface, faces, group.isOpaque, group.isUnbound);
  solid.group = group;
  solid.rule = rule;
  solid.isSealed = rule === InsideRule.NextExit;
  solid.spills = rule === InsideRule.Members && group.spillers !== null;
  return solid;
}

/** `surface` may be 0. */
export function addSolid(
  surface: usize,
  faces: Faces,
  groupAddress: usize,
  rule: InsideRule,
  towardX: f64,
  towardY: f64,
  towardZ: f64,
): void {
  const group = changetype<Group>(groupAddress);
  if (group.root.isEmpty) return;
  const solid = createSolid(surface, faces, group, rule);
  solid.toward.setUnit(towardX, towardY, towardZ);
  addToGroup(solid, group.min, group.max);
}
