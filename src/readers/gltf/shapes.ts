import type { Accessor, Material, Primitive } from '@gltf-transform/core';
import { LimitError, type Notify } from '../../runtime/errors';
import { needHeap } from '../../runtime/heap';
import { type Matrix, mat4, transformDirection } from '../../scene/matrix';
import { MAX_PRIMITIVES, type Mesh, type Shape } from '../../scene/shape';
import { areParallel } from '../../scene/vector';
import { jointsOf, morph, skinning, transform } from './deform';
import type { Asset } from './document';
import { geometryOf, isSurface, topologyOf, triangleCountOf } from './geometry';
import type { Finish } from './material';
import { checkInstanceCount, INSTANCE_BYTES, type PosedNode, placementsOf } from './nodes';

/** One appearance of a primitive. */
interface Use {
  primitive: Primitive;
  finish: Finish;
  worldFromObject: Matrix;
  /** If it is skinned. */
  joints?: Matrix[];
  /** If any of them moves a vertex. */
  morphWeights?: number[];
}

export type FinishOf = (material: Material | null) => Promise<Finish>;

/** The geometry of an animation that moves only as a whole, so that every frame can share it and its tree. */
export type RigidMeshes = Map<Primitive, Mesh[]>;

/** Geometry that appears more than once, or in many frames, is shared by instances. The rest is moved into the world. */
export async function shapesOf(
  asset: Asset,
  nodes: readonly PosedNode[],
  finishOf: FinishOf,
  notify: Notify,
  rigid?: RigidMeshes,
): Promise<Shape[]> {
  const groups = groupByGeometry(await usesOf(asset, nodes, finishOf, notify));
  if (groups.reduce((sum, [use]) => sum + triangleCountOf(use.primitive), 0) > MAX_PRIMITIVES)
    throw new LimitError(`the model is past the limit of ${MAX_PRIMITIVES} triangles`);

  return groups.flatMap((uses): Shape[] => {
    const [{ primitive, finish, worldFromObject, joints, morphWeights }] = uses;
    if (uses.length > 1 || (rigid && isShareable(uses[0]))) {
      const shapes = rigid?.get(primitive) ?? [
        {
          kind: 'mesh',
          ...geometryOf(primitive, topologyOf(primitive), finish.texCoords, notify),
          sides: finish.sides,
        },
      ];
      rigid?.set(primitive, shapes);
      return uses.map((use) => ({
        kind: 'instance',
        shapes,
        // A scene module may return this, and its digest tells a typed array from a plain one.
        worldFromObject: new Float64Array(use.worldFromObject),
        material: use.finish.material,
      }));
    }
    const topology = topologyOf(primitive);
    const atRest = geometryOf(primitive, topology, finish.texCoords, notify);
    const geometry = morphWeights
      ? morph(atRest, primitive, morphWeights, topology.vertices, notify)
      : atRest;
    const matrixOf = joints ? skinning(primitive, joints, topology.vertices) : () => worldFromObject;
    return [
      { kind: 'mesh', ...transform(geometry, matrixOf), sides: finish.sides, material: finish.material },
    ];
  });
}

async function usesOf(
  asset: Asset,
  nodes: readonly PosedNode[],
  finishOf: FinishOf,
  notify: Notify,
): Promise<Use[]> {
  const uses: Use[] = [];
  for (const posed of nodes) {
    const { node, isDrawn, worldFromNode } = posed;
    if (!isDrawn || node.mesh === undefined) continue;
    const mesh = asset.meshes[node.mesh];
    const weights = posed.morphWeights ?? mesh.getWeights();
    const shown = placementsOf(posed, asset).filter(leavesArea);
    for (const primitive of mesh.listPrimitives()) {
      if (!isSurface(primitive)) notify('points and lines are not drawn');
      const skin =
        node.skin !== undefined && primitive.getAttribute('JOINTS_0') && asset.json.skins?.[node.skin];
      // A skin is placed by its joints alone.
      const placements = skin ? [worldFromNode] : shown;
      if (!isSurface(primitive) || triangleCountOf(primitive) === 0 || placements.length === 0) continue;
      checkInstanceCount(uses.length + placements.length);
      const joints = skin ? jointsOf(skin, nodes, asset) : undefined;
      needHeap('the model', (placements.length + (joints?.length ?? 0)) * INSTANCE_BYTES);
      const finish = await finishOf(primitive.getMaterial());
      const morphWeights = primitive.listTargets().some((_, target) => weights[target]) ? weights : undefined;
      for (const worldFromObject of placements)
        uses.push({ primitive, finish, worldFromObject, joints, morphWeights });
    }
  }
  return uses;
}

/** Animators hide a thing by scaling it to nothing. */
function leavesArea(m: Matrix): boolean {
  const [x, y, z] = [
    transformDirection(m, [1, 0, 0]),
    transformDirection(m, [0, 1, 0]),
    transformDirection(m, [0, 0, 1]),
  ];
  return !(areParallel(x, y) && areParallel(y, z) && areParallel(z, x));
}

/** A ray cannot be taken back through a transform that flattens. */
function isShareable({ joints, morphWeights, worldFromObject }: Use): boolean {
  return !joints && !morphWeights && mat4.determinant(worldFromObject) !== 0;
}

function groupByGeometry(uses: Use[]): Use[][] {
  const numbers = new Map<Accessor | null, number>();
  const numberOf = (accessor: Accessor | null): number | undefined => {
    if (!numbers.has(accessor)) numbers.set(accessor, numbers.size);
    return numbers.get(accessor);
  };
  const keyOf = ({ primitive, finish }: Use): string => {
    const names = ['POSITION', 'NORMAL', 'COLOR_0', ...finish.texCoords.map((set) => `TEXCOORD_${set}`)];
    const accessors = [primitive.getIndices(), ...names.map((name) => primitive.getAttribute(name))];
    return [primitive.getMode(), finish.sides, ...accessors.map(numberOf)].join();
  };

  const keys = new Map<Primitive, string>();
  const groups = new Map<string | Use, Use[]>();
  for (const use of uses) {
    if (!keys.has(use.primitive)) keys.set(use.primitive, keyOf(use));
    const key = (isShareable(use) && keys.get(use.primitive)) || use;
    const group = groups.get(key) ?? [];
    group.push(use);
    groups.set(key, group);
  }
  return [...groups.values()];
}
