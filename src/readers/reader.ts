import type { Notify } from '../runtime/errors';
import type { Viewport } from '../scene/camera';
import type { Model } from '../scene/model';
import type { Scene } from '../scene/scene';
import type { StagingOptions } from '../staging/options';

export interface ReadOptions {
  /** Names the file in messages, and its language by its extension. */
  fileName: string;
  /** The picture to frame the camera for. Default: the scene's own. */
  viewport?: Viewport;
  /** Lets a DBW_Render scene's `D` win over the viewport, as it did for RAY's own output. */
  isForTmp?: boolean;
  /** How to move the camera and, for a model, how to light it. */
  staging?: StagingOptions;
  /** The moment of a model's animation, in seconds. Default: its pose at rest. */
  at?: number;
  /** Which of a model's animations, by name or by number from 0. Default: all that do not clash. */
  clip?: string;
  /** Where else to look for the files that a scene names. */
  includeFolders?: readonly string[];
  /** Macros for a scene's preprocessor, each `NAME` or `NAME=VALUE`. */
  defines?: readonly string[];
  /** The version of POV-Ray's language for a scene that states none. Default: the one that fits. */
  languageVersion?: number;
  /** Which frame of an animated scene, counted from 0. */
  frame?: number;
  /** The animation that the frame is part of. Default: the scene's own, or a still. */
  timing?: Timing;
  /** What POV-Ray's `clock` runs through. Default: 0 to 1. */
  clock?: Clock;
  /** Which picture of a stereo pair. Default: the view from between the eyes. */
  eye?: 'left' | 'right';
  notify?: Notify;
  /** Told the path of each further file that the scene names, whether or not it is there. */
  onFile?: (path: string) => void;
}

/** What is left out is as the scene has it. */
export interface Timing {
  /** The number of frames. */
  count?: number;
  fps?: number;
}

/** A still has the first value. */
export interface Clock {
  first: number;
  last: number;
  /** The last value is that of the frame after the last, which would repeat the first. */
  isCyclic?: boolean;
  /** The first `frame_number`. Default: 1. */
  firstFrame?: number;
}

export interface ReadScene {
  scene: Scene;
  /** The length and speed of the scene's own animation, so far as it states them. */
  timing?: Timing;
  /** Promises that every frame would read the same, so that one reading can serve them all. */
  isSteady?: boolean;
  /** Equal for two readings that draw the same picture, now and in later versions. Stored parts hold its hash. */
  identity: () => string | Uint8Array;
}

/** A model before it is staged. */
export interface ReadModel extends Pick<ReadScene, 'identity'> {
  model: Model;
}

export type Reader = (bytes: Uint8Array, options: ReadOptions) => ReadScene | Promise<ReadScene>;

export type ModelReader = (bytes: Uint8Array, options: ReadOptions) => Model | Promise<Model>;
