// What OBJ, PLY and STL files all hold: faces whose corners pick from lists of values.
import { linearFromSrgb } from '../../picture/color-space';
import { LimitError } from '../../runtime/errors';
import { DEFAULT_PHYSICAL_MATERIAL, type PhysicalMaterial } from '../physical-material';
import { MAX_PRIMITIVES } from '../shape';
import { grey } from '../vector';

export interface Attribute {
  values: Float64Array;
  /** For each corner of each face in turn, the element of `values` that it has, or `NONE`. */
  indices: Int32Array;
}

export const NONE = -1;

export interface PolygonMesh {
  /** Where each face's corners start, and then where the last face's end. Every face has at least three. */
  faceStarts: Int32Array;
  position: Attribute;
  normal?: Attribute;
  /** With v running upwards. */
  uv?: Attribute;
  /** sRGB red, green and blue, and alpha, from 0 to 1. */
  color?: Attribute;
  /** For each face, `FLAT`, `BY_ANGLE` or the number of its group. Default: by angle. */
  smoothing?: Int32Array;
  /** For each face, an index into the list of materials. Default: 0. */
  materials?: Int32Array;
}

export const FLAT = 0;
export const BY_ANGLE = -1;

/** Cutting a concave face into triangles takes time as the square of its corners, at worst. */
export const MAX_FACE_CORNERS = 10_000;
/** The tracer's boxes are single precision. */
const MAX_COORDINATE = 1e30;

export const PLAIN_LEVEL = 0.8;

/** For faces that have no material: light grey plastic, or white where colours or a texture will multiply it. */
export function plainMaterial(isColored: boolean): PhysicalMaterial {
  return { ...DEFAULT_PHYSICAL_MATERIAL, baseColor: grey(isColored ? 1 : linearFromSrgb(PLAIN_LEVEL)) };
}

export function isCoordinate(value: number): boolean {
  return Math.abs(value) <= MAX_COORDINATE;
}

export function checkTriangleCount(count: number, fileName: string): void {
  if (count > MAX_PRIMITIVES)
    throw new LimitError(`${fileName}: the model is past the limit of ${MAX_PRIMITIVES} triangles`);
}

/** 0, `step`, 2·`step` and so on. */
export function countUp(length: number, step = 1): Int32Array {
  const numbers = new Int32Array(length);
  for (let i = 0; i < length; i++) numbers[i] = i * step;
  return numbers;
}

/** Gives each corner the number of its face. */
export function facesOfCorners(faceStarts: Int32Array): Int32Array {
  const faces = new Int32Array(faceStarts[faceStarts.length - 1]);
  for (let face = 0, corner = 0; corner < faces.length; corner++) {
    if (corner === faceStarts[face + 1]) face++;
    faces[corner] = face;
  }
  return faces;
}
