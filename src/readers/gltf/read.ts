import type { Material, Node } from '@gltf-transform/core';
import {
  FormatError,
  LimitError,
  type Notify,
  OptionError,
  RetrorayError,
  SceneError,
} from '../../runtime/errors';
import type { Clip, Model } from '../../scene/model';
import type { Shape } from '../../scene/shape';
import { NamedFiles } from '../named-files';
import type { ReadOptions } from '../reader';
import { lengthOf, movesShapes, playedChannels, poseAt } from './animation';
import { readContainer } from './container';
import { readDocument } from './document';
import { type Finish, finishOf } from './material';
import { type PosedNode, poseNodes } from './nodes';
import { type FinishOf, shapesOf } from './shapes';
import { Textures } from './textures';
import { cameraOf, lightOf } from './views';

/** Reads glTF 2, as JSON or as GLB. */
export function readGltf(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  return withFaultsNamed(options, () => readModel(bytes, options));
}

async function withFaultsNamed(options: ReadOptions, read: () => Promise<Model>): Promise<Model> {
  try {
    return await read();
  } catch (fault) {
    if (fault instanceof SceneError || fault instanceof OptionError) throw fault;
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
  const { at, clip } = options;
  const isPosed = at !== undefined || clip !== undefined;
  if (isPosed && root.listAnimations().length === 0)
    notify('the model has no animation, and is drawn at rest');
  const nodes = poseNodes(
    root,
    json,
    isPosed ? poseAt(playedChannels(root, clip, notify), at ?? 0) : new Map(),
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

  const ownClip = (): Clip | undefined => {
    const channels = playedChannels(root, clip, notify);
    const seconds = lengthOf(channels);
    const rigid = movesShapes(channels, root) ? new Map() : undefined;
    const posed = async (time: number): Promise<Model> => {
      const moved = poseNodes(root, json, poseAt(channels, time));
      return modelOf(moved, rigid ? await shapesOf(moved, sharedFinishOf, notify, rigid) : shapes);
    };
    return seconds > 0
      ? { seconds, poseAt: (time) => withFaultsNamed(options, () => posed(time)) }
      : undefined;
  };
  return { ...modelOf(nodes, shapes), clip: ownClip };
}

function modelOf(nodes: Map<Node, PosedNode>, shapes: readonly Shape[]): Model {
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
