import { byAxis } from '../../scene/bounds';
import type { Scene } from '../../scene/scene';
import type { Shape } from '../../scene/shape';
import type { Vec3 } from '../../scene/vector';

/** All that decides a shape's facets, besides the shape. */
export interface FacetRules {
  /** A surface that does not say which of its sides are seen has a front, which is all that the painter draws. */
  hasFronts: boolean;
  /** The axis of spheres. */
  poles: Vec3;
}

export function facetRulesOf(scene: Scene, twoSided = false): FacetRules {
  const { shading, camera } = scene;
  const heights = (camera.sky ?? camera.up).map(Math.abs);
  const upAxis = heights.indexOf(Math.max(...heights));
  // Scenes for the other models are written with no thought for which way a flat shape's corners run.
  const { isWound = shading.model === 'whitted' || shading.model === 'physical' } = scene;
  return { hasFronts: isWound && !twoSided, poles: byAxis((axis) => Number(axis === upAxis)) };
}

/** Whether any of the shapes has a facet style. Those within a combination count for nothing. */
export function hasStyles(shapes: readonly Shape[]): boolean {
  const lists = new Set([shapes]);
  for (const list of lists) {
    for (const shape of list) {
      if (shape.facetStyle) return true;
      if (shape.kind === 'instance' || shape.kind === 'solid') lists.add(shape.shapes);
    }
  }
  return false;
}
