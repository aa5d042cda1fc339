// What the options make of a scene, before any of it is traced.

import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { FramesRecord, PartRecord } from '../../api/formats';
import type { SceneLanguage } from '../../api/scenes';
import {
  type AnimationOptions,
  type Mode,
  OptionError,
  pixelAspect,
  type QuantizeOptions,
  type ReadScene,
  type RenderOptions,
  type Rgb,
  readAnimation,
  readScene,
  type Scene,
  type SceneAnimation,
  type Viewport,
} from '../../index';
import type { InputFile } from '../input/file';
import { say } from '../messages';
import { chooseColors } from '../options/color-choice';
import type { Options } from '../options/options';
import { chooseScreen, machineOf, wantsScreen } from '../options/screen-choice';
import { traceSettingsOf } from '../options/trace-group';
import { OutputFiles } from '../output/files';
import { namesMotion, type OutputFormat, outputFormat } from '../output/format';
import type { Round } from '../watch';

export function renderOptionsOf(options: Options): RenderOptions {
  return { ...traceSettingsOf(options), threads: options.threads, budgetSeconds: options.time, notify: say };
}

export class SceneJob {
  /** Undefined for plain true colour with square pixels. */
  readonly mode?: Mode;
  /** The further files that the scene has named so far, whether or not they are there. */
  readonly namedFiles = new Set<string>();
  private readonly reading: AnimationOptions;

  constructor(
    private readonly input: InputFile,
    private readonly language: SceneLanguage,
    private readonly options: Options,
    private readonly format: OutputFormat,
    round?: Round,
  ) {
    const target = options.tracedFor ? outputFormat({ format: options.tracedFor }) : format;
    const isForTmp = target === 'tmp' && !wantsScreen(options, target) && !options.size;
    const screen =
      isForTmp || wantsScreen(options, target)
        ? chooseScreen(options, machineOf(options, target))
        : undefined;
    const viewport: Viewport | undefined = screen
      ? { ...screen.size, pixelAspect: pixelAspect(screen.mode) }
      : options.size;
    const { camera, orbit, zoom, fov, up, env, stage, exposure, gi } = options;
    const background = options.background?.map((byte) => byte * (1 / 255)) as Rgb | undefined;
    const { at, clip, eye, turntable, clock, cyclic: isCyclic, firstFrame } = options;
    const hasClock = clock || isCyclic || (firstFrame !== undefined && language.takes.includes('clock'));
    if (options.fit) say('a scene is traced at its final size, so --fit does not resize it');
    this.mode = screen?.mode;
    this.reading = {
      ...{ fileName: input.path, viewport, isForTmp, at, clip, eye, turntable },
      staging: { camera, orbit, zoom, fov, up, env, stage, exposure, gi, background },
      clock: hasClock ? { first: 0, last: 1, ...clock, isCyclic, firstFrame } : undefined,
      includeFolders: options.include,
      defines: options.define,
      languageVersion: options.povVersion,
      notify: say,
      onFile: (path) => {
        this.namedFiles.add(path);
        round?.onFile(path);
      },
    };
  }

  colors(): Promise<QuantizeOptions | undefined> {
    return chooseColors(this.options, this.format, this.mode);
  }

  /** The scene, or the one frame of its animation that `--frame` names. */
  async readStill(): Promise<{ scene: Scene; record: () => PartRecord }> {
    const { frame } = this.options;
    const isOfAnimation = namesMotion(this.options) || this.language.takes.includes('clip');
    if (frame === undefined || !isOfAnimation) {
      const { scene, identity } = await readScene(
        this.input.bytes,
        { ...this.reading, frame },
        this.language,
      );
      return { scene, record: () => this.record(scene, identity) };
    }
    const { count, fps, sceneAt, identity } = await this.animation();
    if (frame >= count)
      throw new OptionError(`there is no frame ${frame}: the animation has 0 to ${count - 1}`);
    const scene = await sceneAt(frame);
    return { scene, record: () => this.record(scene, identity, { frame, count, fps }) };
  }

  async readFrames(): Promise<{ animation: SceneAnimation; record: FramesRecord }> {
    const animation = await this.animation();
    const { count, fps, identity } = animation;
    const record = this.record(await animation.sceneAt(0), identity);
    return {
      animation,
      record: { ...record, animation: { count, fps, firstNumber: this.options.firstFrame } },
    };
  }

  /** A texture or an include is an input too, though only reading the scene finds it. */
  async refuseToOverwrite(outputs: readonly (string | undefined)[]): Promise<void> {
    if (this.namedFiles.size === 0) return;
    await new OutputFiles([...this.namedFiles].filter(existsSync)).check(
      outputs.filter((output) => output !== undefined),
    );
  }

  private animation(): Promise<SceneAnimation> {
    const { frames: count, fps } = this.options;
    return readAnimation(this.input.bytes, { ...this.reading, timing: { count, fps } }, this.language);
  }

  /** Loading the hash function takes a millisecond, which a quick render is spared by not asking for this. */
  private record({ size }: Scene, identity: ReadScene['identity'], moment?: object): PartRecord {
    const { staging, at, clip, turntable, viewport } = this.reading;
    const env = staging?.env && basename(staging.env);
    const trace = { ...traceSettingsOf(this.options), ...staging, env, at, clip, turntable, moment };
    return {
      ...size,
      source: basename(this.input.path),
      sceneDigest: process.getBuiltinModule('node:crypto').hash('sha256', identity()),
      // As a .part file gives them back: without the ones that are undefined.
      trace: JSON.parse(JSON.stringify({ ...trace, pixelAspect: viewport?.pixelAspect })),
      options: this.options.pictureArguments ?? [],
      extension: this.options.tracedFor,
    };
  }
}
