import type { Lamp } from '../../../scene/layered/lamp';
import type { Matrix } from '../../../scene/matrix';
import { type MeshData, type Shape, triangleCount } from '../../../scene/shape';
import type { Ball } from '../../../scene/shapes/blob';
import type { Vec3 } from '../../../scene/vector';
import { BARE_COAT, type Coat } from '../materials/coat';
import { keepsAxes } from './bake';

export type Operation = 'union' | 'merge' | 'intersection' | 'difference';

/** What an object is made of, in its own space. Every copy of the object shares it. */
export type Body = (
  | { kind: 'shapes'; shapes: readonly Shape[] }
  | { kind: 'triangle'; positions: readonly number[]; normals: readonly number[] | undefined }
  | { kind: 'mesh'; mesh: MeshData; textures?: VertexTextures; insideToward?: Vec3 }
  | { kind: 'blob'; threshold: number; balls: readonly Ball[]; coats: readonly Coat[] }
  | { kind: 'light'; lamp: Lamp; looksLike?: Figure; aperture?: Figure }
  | { kind: 'group'; operation: Operation; members: readonly Figure[]; ownLights?: 'only' | 'too' }
) & {
  /** How many primitives it comes to. */
  size: number;
  /** The `Trait`s of it or of anything in it. */
  traits: number;
  /** How many times the scene has asked for a copy of it so far. */
  copies: number;
};

export type BodyOf<K extends Body['kind']> = Extract<Body, { kind: K }>;

/** Each vertex's place in a list of textures, or −1 for the mesh's own. */
export interface VertexTextures {
  coats: readonly Coat[];
  places: Int32Array;
  /** Some triangle has corners that differ. */
  areBlended: boolean;
}

export enum Trait {
  None = 0,
  Light = 1,
  /** A part has a material of its own, or some of one, or hides from some rays. */
  Coated = 2,
  /** A part has some of a material, and takes its texture from outside. */
  HalfCoated = 4,
  Smooth = 8,
  Endless = 16,
  /** A part lies along the body's axes, and would need an instance of its own if it were turned. */
  Aligned = 32,
}

/** An object. Once it has been read it does not change, and a copy shares all that it holds. */
export interface Figure {
  body: Body;
  /** From the body's space. */
  matrix: Matrix | undefined;
  /** In the space that the matrix leads to. */
  coat: Coat;
  hiddenFrom: number;
  isInverse: boolean;
  /** These two are in the body's space. */
  clips: readonly Figure[] | undefined;
  bounds: readonly Figure[] | undefined;
}

declare module '../language/values' {
  interface Declarables {
    object: Figure;
  }
}

export function figureOf(body: Body): Figure {
  return {
    body,
    matrix: undefined,
    coat: BARE_COAT,
    hiddenFrom: 0,
    isInverse: false,
    clips: undefined,
    bounds: undefined,
  };
}

const TURNING = new Set<Shape['kind']>([
  'sphere',
  'cone',
  'torus',
  'plane',
  'ring',
  'polygon',
  'mesh',
  'quadric',
]);

export function shapesBody(shapes: readonly Shape[], traits = Trait.None): Body {
  let size = 0;
  for (const shape of shapes) size += shape.kind === 'mesh' ? triangleCount(shape) : 1;
  const cannotTurn = shapes.length > 0 && !TURNING.has(shapes[0].kind);
  return { kind: 'shapes', shapes, size, traits: cannotTurn ? traits | Trait.Aligned : traits, copies: 0 };
}

/** Whether it has a part that lies along the axes of the space round it. */
export function isAligned({ body, matrix }: Figure): boolean {
  return (body.traits & Trait.Aligned) !== 0 && (!matrix || keepsAxes(matrix));
}

export function groupBody(operation: Operation, members: readonly Figure[]): BodyOf<'group'> {
  let size = 0;
  let traits = Trait.None;
  for (const member of members) {
    const { body, coat, hiddenFrom } = member;
    size += body.size;
    traits |= (body.traits & ~Trait.Aligned) | (isAligned(member) ? Trait.Aligned : Trait.None);
    if (hiddenFrom !== 0) traits |= Trait.Coated;
    if (coat !== BARE_COAT) traits |= coat.texture ? Trait.Coated : Trait.Coated | Trait.HalfCoated;
  }
  return { kind: 'group', operation, members, size, traits, copies: 0 };
}
