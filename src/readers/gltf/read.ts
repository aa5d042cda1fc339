import type { Material } from '@gltf-transform/core';
import { FormatError, LimitError, type Notify, RetrorayError, SceneError } from '../../runtime/errors';
import type { Model } from '../../scene/model';
import { NamedFiles } from '../named-files';
import type { ReadOptions } from '../reader';
import { poseAt } from './animation';
import { readContainer } from './container';
import { readDocument } from './document';
import { type Finish, finishOf } from './material';
import { poseNodes } from './nodes';
import { type FinishOf, shapesOf } from './shapes';
import { Textures } from './textures';
import { cameraOf, lightOf } from './views';

/** Reads glTF 2, as JSON or as GLB. */
export async function readGltf(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  try {
    return await readModel(bytes, options);
  } catch (fault) {
    if (fault instanceof SceneError) throw fault;
    // The library meets a malformed file with whatever exception comes first.
    const { message } = fault as Error;
    const isFromJavaScript = fault instanceof TypeError || fault instanceof RangeError;
    const damage = isFromJavaScript ? 'a field is missing, or holds the wrong kind of value' : message;
    const problem = fault instanceof RetrorayError ? message : `the glTF file is damaged (${damage})`;
    throw new (fault instanceof LimitError ? LimitError : FormatError)(`${options.fileName}: ${problem}`, {
      cause: fault,
    });
  }
}

async function readModel(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  const notify = withoutRepeats(options.notify);
  const files = new NamedFiles(options);
  const container = readContainer(bytes, options.fileName);
  const { json } = container;
  const document = await readDocument(container, files, notify);
  const root = document.getRoot();
  const nodes = poseNodes(
    root,
    json,
    options.at === undefined ? new Map() : poseAt(root, options.at, notify),
  );

  const textures = new Textures(root, json.images ?? [], files, notify);
  const finishes = new Map<Material | null, Promise<Finish>>();
  const sharedFinishOf: FinishOf = (material) => {
    const finish =
      finishes.get(material) ?? finishOf(material ?? document.createMaterial(), textures, notify);
    finishes.set(material, finish);
    return finish;
  };
  const shapes = await shapesOf(nodes, sharedFinishOf, notify);
  if (shapes.length === 0) throw new FormatError('the model has no surfaces to draw');
  if (root.listScenes().length > 1)
    notify(`of the file's ${root.listScenes().length} scenes, number ${json.scene ?? 0} is drawn`);

  const drawn = [...nodes].filter(([, { isDrawn }]) => isDrawn);
  return {
    shapes,
    lights: drawn.flatMap(([node, { worldFromNode }]) => lightOf(node, worldFromNode) ?? []),
    cameras: drawn.flatMap(([node, { worldFromNode }]) => cameraOf(node, worldFromNode) ?? []),
    upAxis: 'y',
  };
}

function withoutRepeats(notify?: Notify): Notify {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) notify?.(message);
    said.add(message);
  };
}
