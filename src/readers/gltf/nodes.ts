import { type GLTF, MathUtils, type vec3, type vec4 } from '@gltf-transform/core';
import { FormatError, LimitError } from '../../runtime/errors';
import { needHeap } from '../../runtime/heap';
import { type Matrix, mat4, productOf } from '../../scene/matrix';
import type { Movement, Pose } from './animation';
import type { Asset } from './document';
import { checkFinite, finiteFloatsOf } from './values';

const MAX_INSTANCES = 1_000_000;
export const INSTANCE_BYTES = 600;

export interface PosedNode {
  node: GLTF.INode;
  worldFromNode: Matrix;
  morphWeights?: number[];
  /** In the scene that is shown, and not hidden. */
  isDrawn: boolean;
}

interface NodeExtensions {
  EXT_mesh_gpu_instancing?: { attributes?: Record<string, number> };
  KHR_lights_punctual?: { light: number };
  KHR_node_visibility?: { visible?: boolean };
}

export function extensionsOf(node: GLTF.INode): NodeExtensions {
  return node.extensions ?? {};
}

/** Places every node, in the file's order. Those outside the scene may still be a skin's joints. */
export function poseNodes(json: GLTF.IGLTF, pose: Pose): PosedNode[] {
  const { nodes = [] } = json;
  const children = new Set<number>();
  for (const child of nodes.flatMap((node) => node.children ?? [])) {
    if (children.has(child)) throw new FormatError(`nodes[${child}] has more than one parent`);
    children.add(child);
  }
  const tops = [...nodes.keys()].filter((index) => !children.has(index));
  const scene = json.scenes?.[json.scene ?? 0];
  const inScene = new Set(scene ? scene.nodes : tops);

  const posed = Array<PosedNode>(nodes.length);
  const world = { worldFromNode: mat4.identity([]) as Matrix, isInScene: false, isVisible: true };
  const pending = tops.map((index) => ({ index, parent: world }));
  for (const { index, parent } of pending) {
    const node = nodes[index];
    const moved = pose.get(index);
    const worldFromNode = productOf(parent.worldFromNode, parentFromNode(node, moved));
    checkFinite(`the transform of nodes[${index}]`, worldFromNode);
    const isInScene = parent.isInScene || inScene.has(index);
    const isVisible = parent.isVisible && extensionsOf(node).KHR_node_visibility?.visible !== false;
    const morphWeights = moved?.weights ?? node.weights;
    posed[index] = { node, worldFromNode, morphWeights, isDrawn: isInScene && isVisible };
    for (const child of node.children ?? [])
      pending.push({ index: child, parent: { worldFromNode, isInScene, isVisible } });
  }
  if (pending.length < nodes.length) throw new FormatError('a node is its own ancestor');
  return posed;
}

/** Taking a matrix apart loses any shear and fails on a scale of 0, so that is done only to animate it. */
function parentFromNode(node: GLTF.INode, moved: Movement = {}): Matrix {
  if (node.matrix && !(moved.translation || moved.rotation || moved.scale)) return node.matrix;
  const rest = node.matrix ? decompose(node.matrix) : node;
  return compose(
    moved.translation ?? rest.translation ?? [0, 0, 0],
    moved.rotation ?? rest.rotation ?? [0, 0, 0, 1],
    moved.scale ?? rest.scale ?? [1, 1, 1],
  );
}

function decompose(matrix: number[]): Movement {
  const [translation, rotation, scale]: [vec3, vec4, vec3] = [
    [0, 0, 0],
    [0, 0, 0, 1],
    [1, 1, 1],
  ];
  MathUtils.decompose(matrix as Parameters<typeof MathUtils.decompose>[0], translation, rotation, scale);
  return { translation, rotation, scale };
}

/** Where a node's mesh goes: one place, or many through EXT_mesh_gpu_instancing. */
export function placementsOf({ node, worldFromNode }: PosedNode, { accessors }: Asset): Matrix[] {
  const { attributes = {} } = extensionsOf(node).EXT_mesh_gpu_instancing ?? {};
  const [first] = Object.values(attributes);
  if (first === undefined) return [worldFromNode];
  const count = accessors[first].getCount();
  checkInstanceCount(count);
  needHeap('the model', count * INSTANCE_BYTES);
  const reader = (name: string, byDefault: number[]): ((copy: number) => ArrayLike<number>) => {
    const accessor = name in attributes ? accessors[attributes[name]] : undefined;
    const size = byDefault.length;
    const values = accessor && finiteFloatsOf(`the instances' ${name}`, accessor, size, { count });
    return (copy) => values?.subarray(copy * size, (copy + 1) * size) ?? byDefault;
  };
  const [translation, rotation, scale] = [
    reader('TRANSLATION', [0, 0, 0]),
    reader('ROTATION', [0, 0, 0, 1]),
    reader('SCALE', [1, 1, 1]),
  ];
  return Array.from({ length: count }, (_, copy) => {
    const nodeFromCopy = compose(translation(copy), rotation(copy), scale(copy));
    return checkFinite("an instance's transform", productOf(worldFromNode, nodeFromCopy));
  });
}

export function checkInstanceCount(count: number): void {
  if (count > MAX_INSTANCES)
    throw new LimitError(`the model is past the limit of ${MAX_INSTANCES} placed meshes`);
}

function compose(
  translation: ArrayLike<number>,
  rotation: ArrayLike<number>,
  scale: ArrayLike<number>,
): Matrix {
  const size = Math.hypot(rotation[0], rotation[1], rotation[2], rotation[3]) || 1;
  const unitRotation = [rotation[0] / size, rotation[1] / size, rotation[2] / size, rotation[3] / size];
  return mat4.fromRotationTranslationScale([], unitRotation, translation as number[], scale as number[]);
}
