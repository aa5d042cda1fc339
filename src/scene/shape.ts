import type { Bounds } from './bounds';
import type { FacetStyle } from './facet-style';
import type { LayeredMaterial } from './layered/material';
import type { Material } from './material';
import type { Matrix } from './matrix';
import type { MediaMaterial } from './media-material';
import type { PhysicalMaterial } from './physical-material';
import type { Retouch } from './retouch';
import type { IntricateShape } from './shapes/table';
import type { Combination, Solid } from './solids';
import type { Wave } from './texture';
import type { Vec3 } from './vector';

/** The faces that can be seen. A flat shape's front is where its corners run counter-clockwise; a solid's is outside. */
export type Sides = 'both' | 'front' | 'back';

/** Each shading model takes one kind. */
export type AnyMaterial = Material | PhysicalMaterial | MediaMaterial | LayeredMaterial;

/** Kinds of ray, as bits that add up to a set. A ray that goes on through a surface stays of its kind. */
export enum HiddenFrom {
  Image = 1,
  Shadows = 4,
  Reflections = 16,
  Bounces = 64,
}

export interface ShapeBase {
  /** Default: that of the nearest instance round it that has one. */
  facetStyle?: FacetStyle;
  /** Default: that of the nearest instance round it that has one. */
  material?: AnyMaterial;
  /** Default: both. */
  sides?: Sides;
  /** The `HiddenFrom` kinds of ray that pass through it. Default: none. */
  hiddenFrom?: number;
  /** The box that the scene's own language reports for it, where that is not the tightest. */
  statedBounds?: Bounds;
}

export type Compound = Omit<ShapeBase, 'sides'>;

export interface Sphere extends ShapeBase {
  kind: 'sphere';
  center: Vec3;
  radius: number;
}

/** A cone or cylinder. */
export interface Cone extends ShapeBase {
  kind: 'cone';
  base: Vec3;
  baseRadius: number;
  apex: Vec3;
  apexRadius: number;
  /** Default: its ends are open. */
  isCapped?: boolean;
}

export interface Box extends ShapeBase {
  kind: 'box';
  min: Vec3;
  max: Vec3;
}

/** Endless. Its front faces along `normal`. */
export interface Plane extends ShapeBase {
  kind: 'plane';
  point: Vec3;
  normal: Vec3;
}

export interface Torus extends ShapeBase {
  kind: 'torus';
  center: Vec3;
  axis: Vec3;
  ringRadius: number;
  tubeRadius: number;
}

/** Convex or not. `positions` and `normals` hold x, y and z for each corner in turn. */
export interface Polygon extends ShapeBase {
  kind: 'polygon';
  positions: readonly number[];
  normals?: readonly number[];
  /** Where the outline crosses itself, what it winds round twice is filled, not left out. */
  fillsOverlaps?: boolean;
}

/** Triangles, as x, y and z for each vertex in turn. */
export interface MeshData {
  positions: ArrayLike<number>;
  normals?: ArrayLike<number>;
  /** One or two sets of u and v for each vertex. */
  uvSets?: readonly ArrayLike<number>[];
  /** Linear red, green, blue and alpha for each vertex, which multiply a physical material's. */
  colors?: ArrayLike<number>;
  /** Three vertex numbers for each triangle. Default: the vertices in order. */
  indices?: ArrayLike<number>;
  /** How many triangles in a row make up each facet, such as 2 for a quadrilateral. Default: each is one. */
  facetSizes?: ArrayLike<number>;
}

export interface Mesh extends ShapeBase, MeshData {
  kind: 'mesh';
  /** For the layered model: each vertex's place in a list of materials that blend, or −1 for the mesh's own. */
  vertexMaterials?: { list: readonly AnyMaterial[]; places: ArrayLike<number> };
}

/** The points `center + a·u + b·v` whose `√(a² + b²)` lies between the radii. Its front faces along `u × v`. */
export interface Ring extends ShapeBase {
  kind: 'ring';
  center: Vec3;
  u: Vec3;
  v: Vec3;
  innerRadius: number;
  outerRadius: number;
}

/** A triangle cut into four `subdivisions` times, each new corner pushed by wave noise. Edges on y = 0 stay there. */
export interface Fractal extends ShapeBase {
  kind: 'fractal';
  corners: readonly [Vec3, Vec3, Vec3];
  subdivisions: number;
  /** The push along each axis, as a share of the edge's length. */
  roughness: Vec3;
  waves: readonly Wave[];
}

/** Shapes placed by a transform. Instances that share one `shapes` array share its memory. */
export interface Instance extends Compound {
  kind: 'instance';
  shapes: readonly Shape[];
  worldFromObject: Matrix;
  /** For motion blur: where it is in each of so many equal parts of the exposure, in place of `worldFromObject`. */
  motion?: readonly Matrix[];
  /** For the media model. They act in order, after those of the instances within. */
  retouches?: readonly Retouch[];
}

export type Shape =
  | Sphere
  | Cone
  | Box
  | Plane
  | Torus
  | Polygon
  | Mesh
  | Ring
  | Fractal
  | IntricateShape
  | Instance
  | Solid
  | Combination;

/** The lists of shapes that a shape shows. */
export function partsOf(shape: Shape): readonly (readonly Shape[])[] {
  if (shape.kind === 'instance' || shape.kind === 'solid') return [shape.shapes];
  return shape.kind === 'combination' ? [...shape.operands, ...(shape.without ? [shape.without] : [])] : [];
}

/** Spheres, triangles and the like in one scene. */
export const MAX_PRIMITIVES = 10_000_000;

export function triangleCount({ positions, indices }: MeshData): number {
  return Math.floor(indices ? indices.length / 3 : positions.length / 9);
}

/** The most primitives that a shape can become. */
export function primitiveCount(shape: Shape): number {
  if (shape.kind === 'fractal') return 4 ** shape.subdivisions;
  if (shape.kind === 'mesh') return triangleCount(shape);
  return shape.kind === 'polygon' ? shape.positions.length / 3 - 2 : 1;
}
