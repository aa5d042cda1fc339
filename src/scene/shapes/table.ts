// Every shape but the simple ones, and those that hold others.

import { type Bounds, EVERYWHERE } from '../bounds';
import { boundsOfFunctionShape, type FunctionShape } from '../formula/shape';
import type { MeshData } from '../shape';
import type { Algebraic } from './algebraic';
import { type BicubicPatch, boundsOfPatch, facetsOfPatch } from './bicubic-patch';
import { type Blob, boundsOfBlob } from './blob';
import { boundsOfHeightField, facetsOfHeightField, type HeightField } from './height-field';
import { boundsOfJulia, type Julia } from './julia';
import { boundsOfLathe, facetsOfLathe, type Lathe } from './lathe';
import { boundsOfOvus, facetsOfOvus, type Ovus } from './ovus';
import { boundsOfPrism, facetsOfPrism, type Prism } from './prism';
import { boundsOfQuadric, type Quadric } from './quadric';
import { boundsOfSphereSweep, facetsOfSphereSweep, type SphereSweep } from './sphere-sweep';
import { boundsOfSuperellipsoid, facetsOfSuperellipsoid, type Superellipsoid } from './superellipsoid';

export type IntricateShape =
  | Algebraic
  | BicubicPatch
  | Blob
  | FunctionShape
  | HeightField
  | Julia
  | Lathe
  | Ovus
  | Prism
  | Quadric
  | SphereSweep
  | Superellipsoid;

interface Geometry<S> {
  /** The box round its surface. */
  bounds(shape: S): Bounds;
  /** Corners run counter-clockwise from outside, and `segments` go once round a circle. Default: it is contoured. */
  facets?(shape: S, segments: number): MeshData;
  /** Its inside may reach past that box. */
  spills?: boolean;
}

const GEOMETRIES: { [S in IntricateShape as S['kind']]: Geometry<S> } = {
  algebraic: { bounds: () => EVERYWHERE },
  bicubicPatch: { bounds: boundsOfPatch, facets: facetsOfPatch },
  blob: { bounds: boundsOfBlob },
  heightField: { bounds: boundsOfHeightField, facets: facetsOfHeightField, spills: true },
  isosurface: { bounds: boundsOfFunctionShape },
  julia: { bounds: boundsOfJulia },
  lathe: { bounds: boundsOfLathe, facets: facetsOfLathe },
  ovus: { bounds: boundsOfOvus, facets: facetsOfOvus },
  prism: { bounds: boundsOfPrism, facets: facetsOfPrism },
  quadric: { bounds: boundsOfQuadric },
  sphereSweep: { bounds: boundsOfSphereSweep, facets: facetsOfSphereSweep },
  superellipsoid: { bounds: boundsOfSuperellipsoid, facets: facetsOfSuperellipsoid },
};

export function isIntricate(shape: { kind: string }): shape is IntricateShape {
  return shape.kind in GEOMETRIES;
}

export function geometryOf({ kind }: IntricateShape): Geometry<IntricateShape> {
  return GEOMETRIES[kind];
}
