import type { MediaMaterial } from '../../scene/media-material';
import type { Mesh } from '../../scene/shape';
import type { Figure } from './figure';

/** A mesh that can still grow. */
export interface Facets extends Mesh {
  positions: number[];
  normals?: number[];
  uvSets?: number[][];
}

export function facet(
  material: MediaMaterial | undefined,
  positions: number[],
  normals?: number[],
  uvs?: number[],
): Facets {
  return { kind: 'mesh', material, positions, normals, uvSets: uvs && [uvs] };
}

/** Adds a triangle to those before it if it has their look, and says whether it did. A shape for each costs far more. */
export function gather(run: Figure | undefined, next: Figure): boolean {
  if (!isFacets(next) || !isFacets(run)) return false;
  if (run.material !== next.material || !run.normals !== !next.normals || !run.uvSets !== !next.uvSets)
    return false;
  append(run.positions, next.positions);
  append(run.normals, next.normals);
  append(run.uvSets?.[0], next.uvSets?.[0]);
  return true;
}

/** A height field is the other kind of mesh. */
function isFacets(figure?: Figure): figure is Facets {
  return figure?.kind === 'mesh' && !figure.indices;
}

/** Several times faster than `push(...more)`. */
function append(list?: number[], more?: number[]): void {
  if (list && more) for (let i = 0; i < more.length; i++) list.push(more[i]);
}
