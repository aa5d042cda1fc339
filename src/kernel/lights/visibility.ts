import { Node } from '../bvh/node';
import { findOccluder, Passage } from '../bvh/shadow';
import { count } from '../counters';
import { black } from '../math/color';
import { borrow, borrowBytes } from '../memory/scratch';
import { Ray } from '../ray';
import { Hit } from '../shading/hit';
import { intersectShape } from '../shapes/dispatch';
import { Shape } from '../shapes/shape';
import { Counter, RayKind } from '../shared/kinds';
import { world } from '../world';
import { Light } from './light';

const CACHE_SLOTS = 256;

/** The shape that last blocked each light at each depth (Haines and Greenberg, 1986). It only ever saves time. */
let occluders: usize = 0;

export function startOccluderCache(): void {
  occluders = borrowBytes(CACHE_SLOTS * sizeof<usize>());
  memory.fill(occluders, 0, CACHE_SLOTS * sizeof<usize>());
}

/** The share of the light that reaches a hit along a ray that starts there and ends at the light. */
export function visibility(hit: Hit, light: Light, ray: Ray, filtersAtExit: bool): v128 {
  ray.skipped = hit.shapeBehind(ray.direction);
  inline.always(beginShadowRay(ray));
  const slot = occluderSlot(light, hit.depth);
  if (inline.always(isBlockedAsBefore(slot, ray))) return black();
  const root = world.root;
  return inline.always(shareUnblocked(root, slot, ray, filtersAtExit));
}

export function beginShadowRay(ray: Ray): void {
  count(Counter.ShadowRays);
  ray.faceShift = RayKind.Shadow;
  ray.stopsAtAnyHit = true;
  ray.shearZ = 0;
}

export function occluderSlot(light: Light, depth: i32): usize {
  return occluders + <usize>((light.number * 8 + depth) & (CACHE_SLOTS - 1)) * sizeof<usize>();
}

export function isBlockedAsBefore(slot: usize, ray: Ray): bool {
  const suspect = load<Shape | null>(slot);
  return suspect !== null && suspect !== ray.skipped && intersectShape(suspect, ray);
}

/** Leaves what blocks the ray in the slot. */
export function shareUnblocked(root: Node, slot: usize, ray: Ray, filtersAtExit: bool): v128 {
  const passage = borrow<Passage>();
  passage.filtersAtExit = filtersAtExit;
  const occluder = findOccluder(root, ray, passage);
  store<Shape | null>(slot, occluder);
  return occluder === null ? passage.transmission : black();
}

/** The share of the light from far away that comes down a ray. */
export function transmissionAlong(ray: Ray): v128 {
  beginShadowRay(ray);
  const passage = borrow<Passage>();
  passage.filtersAtExit = true;
  return findOccluder(world.root, ray, passage) === null ? passage.transmission : black();
}
