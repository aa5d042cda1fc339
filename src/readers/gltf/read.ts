import type { Material } from '@gltf-transform/core';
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
import { type Asset, readAsset } from './document';
import { type Finish, finishOf } from './material';
import { type PosedNode, poseNodes } from './nodes';
import { type FinishOf, shapesOf } from './shapes';
import { Textures } from './textures';
import { cameraOf, lightOf } from './views';

/** Reads glTF 2, as JSON or as GLB. */
export function readGltf(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  return readModel(bytes, options).catch((fault) => refuse(fault, options));
}

function refuse(fault: unknown, { fileName }: ReadOptions): never {
  if (fault instanceof SceneError || fault instanceof OptionError) throw fault;
  // The library meets a malformed file with whatever exception comes first.
  const { message } = fault as Error;
  const isFromJavaScript = fault instanceof TypeError || fault instanceof RangeError;
  const damage = isFromJavaScript ? 'a field is missing, or holds the wrong kind of value' : message;
  const problem = fault instanceof RetrorayError ? message : `the glTF file is damaged (${damage})`;
  throw new (fault instanceof LimitError ? LimitError : FormatError)(`${fileName}: ${problem}`, {
    cause: fault,
  });
}

async function readModel(bytes: Uint8Array, options: ReadOptions): Promise<Model> {
  const notify = withoutRepeats(options.notify);
  const files = new NamedFiles(options);
  const asset = await readAsset(readContainer(bytes, options.fileName), files, notify);
  const { json, document } = asset;
  const { at, clip } = options;
  const isPosed = at !== undefined || clip !== undefined;
  if (isPosed && !json.animations?.length) notify('the model has no animation, and is drawn at rest');
  const nodes = poseNodes(json, isPosed ? poseAt(playedChannels(asset, clip, notify), at ?? 0) : new Map());

  const textures = new Textures(document.getRoot(), json.images ?? [], files, notify);
  const finishes = new Map<Material | null, Promise<Finish>>();
  const sharedFinishOf: FinishOf = (material) => {
    const finish =
      finishes.get(material) ?? finishOf(material ?? document.createMaterial(), textures, notify);
    finishes.set(material, finish);
    return finish;
  };
  const shapes = await shapesOf(asset, nodes, sharedFinishOf, notify);
  if (shapes.length === 0) throw new FormatError('the model has no surfaces to draw');
  const { scenes = [] } = json;
  if (scenes.length > 1) notify(`of the file's ${scenes.length} scenes, number ${json.scene ?? 0} is drawn`);

  const ownClip = (): Clip | undefined => {
    const channels = playedChannels(asset, clip, notify);
    const seconds = lengthOf(channels);
    const rigid = movesShapes(channels, json) ? new Map() : undefined;
    const posed = async (time: number): Promise<Model> => {
      const moved = poseNodes(json, poseAt(channels, time));
      return modelOf(
        asset,
        moved,
        rigid ? await shapesOf(asset, moved, sharedFinishOf, notify, rigid) : shapes,
      );
    };
    return seconds > 0
      ? { seconds, poseAt: (time) => posed(time).catch((fault) => refuse(fault, options)) }
      : undefined;
  };
  const checkedClip = (): Clip | undefined => {
    try {
      return ownClip();
    } catch (fault) {
      refuse(fault, options);
    }
  };
  return { ...modelOf(asset, nodes, shapes), clip: checkedClip };
}

function modelOf(asset: Asset, nodes: readonly PosedNode[], shapes: readonly Shape[]): Model {
  const drawn = nodes.filter(({ isDrawn }) => isDrawn);
  return {
    shapes,
    lights: drawn.flatMap((node) => lightOf(node, asset) ?? []),
    cameras: drawn.flatMap((node) => cameraOf(node, asset) ?? []),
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
