import type { GLTF, Node, Root } from '@gltf-transform/core';
import type { InstancedMesh, Visibility } from '@gltf-transform/extensions';
import { FormatError, LimitError } from '../../runtime/errors';
import { needHeap } from '../../runtime/heap';
import { type Matrix, mat4 } from '../../scene/matrix';
import type { Pose } from './animation';
import { checkFinite, finiteFloatsOf } from './values';

const MAX_INSTANCES = 1_000_000;
export const INSTANCE_BYTES = 600;

export interface PosedNode {
  worldFromNode: Matrix;
  morphWeights: number[];
  /** In the scene that is shown, and not hidden. */
  isDrawn: boolean;
}

/** Places every node, in the file's order. Those outside the scene may still be a skin's joints. */
export function poseNodes(root: Root, json: GLTF.IGLTF, pose: Pose): Map<Node, PosedNode> {
  const nodes = root.listNodes();
  const definitions = json.nodes ?? [];
  const children = new Set<number>();
  for (const child of definitions.flatMap((definition) => definition.children ?? [])) {
    if (children.has(child)) throw new FormatError(`nodes[${child}] has more than one parent`);
    children.add(child);
  }
  const tops = [...nodes.keys()].filter((index) => !children.has(index));
  const scene = json.scenes?.[json.scene ?? 0];
  const inScene = new Set(scene ? scene.nodes : tops);

  const posed: PosedNode[] = [];
  const pending = tops.map((index) => ({
    index,
    worldFromParent: mat4.create(),
    isInScene: false,
    isVisible: true,
  }));
  for (const { index, worldFromParent, ...parent } of pending) {
    const node = nodes[index];
    const { translation, rotation, scale, weights } = pose.get(node) ?? {};
    // The library takes a matrix apart, which loses any shear and fails on a scale of 0.
    const parentFromNode =
      (translation || rotation || scale ? undefined : definitions[index].matrix) ??
      compose(translation ?? node.getTranslation(), rotation ?? node.getRotation(), scale ?? node.getScale());
    const worldFromNode = mat4.multiply(mat4.create(), worldFromParent, parentFromNode);
    checkFinite(`the transform of nodes[${index}]`, worldFromNode);
    const isInScene = parent.isInScene || inScene.has(index);
    const isVisible =
      parent.isVisible && node.getExtension<Visibility>('KHR_node_visibility')?.getVisible() !== false;
    const morphWeights = weights ?? definitions[index].weights ?? node.getMesh()?.getWeights() ?? [];
    posed[index] = { worldFromNode, morphWeights, isDrawn: isInScene && isVisible };
    for (const child of definitions[index].children ?? [])
      pending.push({ index: child, worldFromParent: worldFromNode, isInScene, isVisible });
  }
  if (pending.length < nodes.length) throw new FormatError('a node is its own ancestor');
  return new Map(nodes.map((node, index) => [node, posed[index]]));
}

/** Where a node's mesh goes: one place, or many through EXT_mesh_gpu_instancing. */
export function placementsOf(node: Node, worldFromNode: Matrix): Matrix[] {
  const copies = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  const count = copies?.listAttributes()[0]?.getCount();
  if (!copies || count === undefined) return [worldFromNode];
  checkInstanceCount(count);
  needHeap('the model', count * INSTANCE_BYTES);
  const reader = (name: string, byDefault: number[]): ((copy: number) => ArrayLike<number>) => {
    const accessor = copies.getAttribute(name);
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
    return checkFinite("an instance's transform", mat4.multiply(nodeFromCopy, worldFromNode, nodeFromCopy));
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
): mat4 {
  const [x, y, z, w] = Array.from(rotation);
  const size = Math.hypot(x, y, z, w) || 1;
  const unitRotation = [x / size, y / size, z / size, w / size];
  return mat4.fromRotationTranslationScale(
    mat4.create(),
    unitRotation,
    Array.from(translation),
    Array.from(scale),
  );
}
