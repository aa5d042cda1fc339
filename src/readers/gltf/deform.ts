import type { GLTF, Primitive } from '@gltf-transform/core';
import { FormatError, type Notify } from '../../runtime/errors';
import { type Matrix, mat4, productOf } from '../../scene/matrix';
import type { Asset } from './document';
import type { Geometry } from './geometry';
import type { PosedNode } from './nodes';
import { checkFinite, finiteFloatsOf, type Selection } from './values';

export function morph(
  geometry: Geometry,
  primitive: Primitive,
  weights: number[],
  vertices: Selection,
  notify: Notify,
): Geometry {
  const morphed = primitive
    .listTargets()
    .flatMap((target, index) => (weights[index] ? target.listSemantics() : []));
  if (morphed.some((name) => /^(TEXCOORD|COLOR)_/.test(name)))
    notify('morph targets of texture coordinates and colours are not drawn');
  const blend = (name: string, base: ArrayLike<number>): Float32Array => {
    const blended = new Float32Array(base);
    for (const [index, target] of primitive.listTargets().entries()) {
      const accessor = target.getAttribute(name);
      if (!accessor || !weights[index]) continue;
      const shifts = finiteFloatsOf(`a morph target's ${name}`, accessor, 3, vertices);
      for (let i = 0; i < blended.length; i++) blended[i] += weights[index] * shifts[i];
    }
    return blended;
  };
  const { positions, normals } = geometry;
  return {
    ...geometry,
    positions: blend('POSITION', positions),
    normals: normals && blend('NORMAL', normals),
  };
}

/** Each joint's transform from a skinned mesh to the world. */
export function jointsOf(skin: GLTF.ISkin, nodes: readonly PosedNode[], { accessors }: Asset): Matrix[] {
  const { joints, inverseBindMatrices: stored } = skin;
  const binds =
    stored === undefined
      ? undefined
      : finiteFloatsOf('inverseBindMatrices', accessors[stored], 16, { count: joints.length });
  return joints.map((joint, i) =>
    productOf(nodes[joint].worldFromNode, binds?.subarray(i * 16, (i + 1) * 16) ?? mat4.create()),
  );
}

/** Gives each vertex's transform to the world: the weighted mean of its joints'. The matrix is reused. */
export function skinning(
  primitive: Primitive,
  joints: readonly Matrix[],
  vertices: Selection,
): (vertex: number) => Matrix {
  const sets = primitive
    .listSemantics()
    .filter((name) => name.startsWith('JOINTS_'))
    .map((name) => {
      const [indices, weights] = [name, name.replace('JOINTS', 'WEIGHTS')].map((part) => {
        const accessor = primitive.getAttribute(part);
        if (!accessor) throw new FormatError('a skinned mesh has JOINTS without WEIGHTS');
        return finiteFloatsOf('JOINTS and WEIGHTS', accessor, 4, vertices);
      });
      return { indices, weights };
    });

  const mean = mat4.create();
  return (vertex) => {
    let total = 0;
    mat4.multiplyScalar(mean, joints[0], 0);
    for (const { indices, weights } of sets) {
      for (let i = vertex * 4; i < vertex * 4 + 4; i++) {
        if (weights[i] === 0) continue;
        const joint = joints[indices[i]];
        if (!joint)
          throw new FormatError(`a vertex uses joint ${indices[i]}, but its skin has only ${joints.length}`);
        mat4.multiplyScalarAndAdd(mean, mean, joint, weights[i]);
        total += weights[i];
      }
    }
    return total === 0 ? joints[0] : mat4.multiplyScalar(mean, mean, 1 / total);
  };
}

/** Moves geometry into the world. What was the front stays the front, also in a mirror image. */
export function transform(geometry: Geometry, matrixOf: (vertex: number) => Matrix): Geometry {
  // Single precision would crush a small thing that is placed far from the origin.
  const positions = new Float64Array(geometry.positions.length);
  const normals = geometry.normals?.slice();
  let mirrored = 0;
  for (let i = 0; i < positions.length; i += 3) {
    const m = matrixOf(i / 3);
    const x = geometry.positions[i];
    const y = geometry.positions[i + 1];
    const z = geometry.positions[i + 2];
    for (let axis = 0; axis < 3; axis++)
      positions[i + axis] = m[axis] * x + m[4 + axis] * y + m[8 + axis] * z + m[12 + axis];
    const isMirrored = mat4.determinant(m) < 0;
    if (isMirrored) mirrored++;
    if (normals) transformNormal(m, normals, i, isMirrored ? -1 : 1);
  }
  const indices = mirrored * 2 > positions.length / 3 ? turnOver(geometry.indices) : geometry.indices;
  checkFinite('a mesh, once placed,', new Float32Array(positions));
  return { ...geometry, positions, normals: normals && checkFinite('NORMAL', normals), indices };
}

/** By the matrix of cofactors, which exists even where a scale of 0 leaves no inverse. */
function transformNormal(m: Matrix, normals: Float32Array, at: number, sign: number): void {
  const x = normals[at];
  const y = normals[at + 1];
  const z = normals[at + 2];
  const along = (a: number, b: number): number =>
    x * (m[4 + a] * m[8 + b] - m[4 + b] * m[8 + a]) +
    y * (m[8 + a] * m[b] - m[8 + b] * m[a]) +
    z * (m[a] * m[4 + b] - m[b] * m[4 + a]);
  const worldX = along(1, 2);
  const worldY = along(2, 0);
  const worldZ = along(0, 1);
  const scale = sign / (Math.sqrt(worldX * worldX + worldY * worldY + worldZ * worldZ) || 1);
  normals[at] = worldX * scale;
  normals[at + 1] = worldY * scale;
  normals[at + 2] = worldZ * scale;
}

function turnOver(indices: Uint32Array): Uint32Array {
  const turned = indices.slice();
  for (let i = 0; i < indices.length; i += 3) {
    turned[i + 1] = indices[i + 2];
    turned[i + 2] = indices[i + 1];
  }
  return turned;
}
