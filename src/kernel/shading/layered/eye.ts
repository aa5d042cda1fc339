// The bodies that the eye is within.

import { searchAt } from '../../bvh/containment';
import { Group } from '../../bvh/group';
import { Transform } from '../../math/transform';
import { Vec3, vec3 } from '../../math/vec3';
import { createRay } from '../../ray';
import { intersectShape, shapeContains } from '../../shapes/dispatch';
import { Instance } from '../../shapes/instance';
import { Shape, ShapeKind } from '../../shapes/shape';
import { world } from '../../world';
import { composed } from '../frames';
import { describeHit, materialFromWorld } from '../hit';
import { enteringBodyOf } from './crossing';
import { LayeredMaterial } from './material';
import { isWithin, Within } from './within';

export function bodiesAround(point: Vec3): Within | null {
  const matters = world.hasClearBodies || world.air !== null;
  return matters ? bodiesIn(world.shapes, point, null, null, null, null) : null;
}

/** `point` is in the group's space. `outer` is the material of the instances round the group, in its own space. */
function bodiesIn(
  group: Group,
  point: Vec3,
  groupFromWorld: Transform | null,
  outer: LayeredMaterial | null,
  outerFromWorld: Transform | null,
  within: Within | null,
): Within | null {
  const search = searchAt(group, point);
  for (let shape = search.next(); shape !== null; shape = search.next()) {
    const found = changetype<Shape>(shape);
    const material = found.surface === null ? outer : changetype<LayeredMaterial>(found.surface);
    const fromWorld = found.surface === null ? outerFromWorld : groupFromWorld;
    if (<ShapeKind>found.kind === ShapeKind.Instance) {
      const instance = changetype<Instance>(found);
      const inner = instance.objectFromWorld;
      within = bodiesIn(
        instance.group,
        inner.point(point),
        composed(groupFromWorld, inner),
        material,
        fromWorld,
        within,
      );
    } else if (shapeContains(found, point, null)) {
      if (material !== null) within = withBody(material, fromWorld, within);
      else within = withCompound(found, point, groupFromWorld, within);
    }
  }
  return within;
}

/** A compound whose parts have their own materials counts as the body of the first part that is seen from inside. */
function withCompound(
  shape: Shape,
  point: Vec3,
  groupFromWorld: Transform | null,
  within: Within | null,
): Within | null {
  for (let corner = 0; corner < 8; corner++) {
    const direction = vec3(corner & 1 ? 2 : -2, corner & 2 ? 3 : -3, corner & 4 ? 6 : -6).unit();
    const ray = createRay(point, direction, 0);
    if (!intersectShape(shape, ray)) continue;
    const hit = describeHit(shape, ray);
    return withBody(
      changetype<LayeredMaterial>(hit.surface),
      composed(groupFromWorld, materialFromWorld(hit)),
      within,
    );
  }
  return within;
}

function withBody(
  material: LayeredMaterial,
  listFromWorld: Transform | null,
  within: Within | null,
): Within | null {
  return isWithin(within, material.body)
    ? within
    : enteringBodyOf(material, material.interior, listFromWorld, within);
}
