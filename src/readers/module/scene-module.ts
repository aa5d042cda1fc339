import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { FormatError } from '../../runtime/errors';
import { stateOf } from '../../runtime/file-state';
import { isScene, type Scene } from '../../scene/scene';
import type { Timing } from '../reader';
import { faultIn } from './faults';
import { importAfresh, trackingFiles } from './loader';

/** The last run of each, which serves until one of its files changes. Node never frees a module. */
const lastRuns = new Map<string, SceneModule>();
const runsOfReadings = new WeakMap<Uint8Array, SceneModule>();

/** One run of a user's module. */
export class SceneModule {
  /** Each file that it is made of, and the state in which it was first seen. */
  private readonly states = new Map<string, string>();
  private readonly exported: Promise<Record<string, unknown>>;
  private hasFailed = false;

  /** All the frames of an animation are read with the same `bytes`, and so come from one run. */
  static of(fileName: string, bytes: Uint8Array): SceneModule {
    const path = realpathSync(fileName);
    const last = lastRuns.get(path);
    const run =
      runsOfReadings.get(bytes) ?? (last?.isFresh() ? last : new SceneModule(fileName, path, last?.files));
    lastRuns.set(path, run);
    runsOfReadings.set(bytes, run);
    return run;
  }

  private constructor(
    private readonly fileName: string,
    path: string,
    stale: readonly string[] = [],
  ) {
    this.note(path);
    this.exported = this.run(() => importAfresh(path, stale)).then(exportsOf);
  }

  /** By their whole paths, itself first. */
  get files(): string[] {
    return [...this.states.keys()];
  }

  async isSteady(): Promise<boolean> {
    return typeof (await this.exported).default !== 'function';
  }

  /** What its exports `frames` and `fps` say. */
  async timing(): Promise<Timing> {
    const { frames: count, fps } = (await this.exported) as { frames?: number; fps?: number };
    if (count !== undefined && !(Number.isInteger(count) && count > 0))
      throw new FormatError(`${this.fileName}: its export 'frames' must be a whole number above 0`);
    if (fps !== undefined && !(Number.isFinite(fps) && fps > 0))
      throw new FormatError(`${this.fileName}: its export 'fps' must be a number above 0`);
    return { count, fps };
  }

  async sceneAt(seconds: number): Promise<Scene> {
    const { default: given } = await this.exported;
    const scene = await this.run(() => (typeof given === 'function' ? given(seconds) : given));
    if (isScene(scene)) return scene;
    const problem =
      typeof given === 'function'
        ? `its function must return a Scene, and at ${seconds} s did not`
        : 'its default export must be a Scene, or a function from seconds to a Scene';
    throw new FormatError(`${this.fileName}: ${problem}; buildScene() makes one`);
  }

  private isFresh(): boolean {
    return !this.hasFailed && [...this.states].every(([path, state]) => stateOf(path) === state);
  }

  private note(path: string): void {
    if (!this.states.has(path)) this.states.set(path, stateOf(path));
  }

  private async run<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    try {
      return await trackingFiles(
        (path) => this.note(resolve(path)),
        () => unlessAbandoned(work()),
      );
    } catch (error) {
      this.hasFailed = true;
      throw faultIn(this.files, error);
    }
  }
}

/** CommonJS gives all its exports as the default one. */
function exportsOf(namespace: Record<string, unknown>): Record<string, unknown> {
  const given = Object(namespace.default);
  return 'default' in given ? given : { frames: given.frames, fps: given.fps, ...namespace };
}

const abandoners = new Set<() => void>();

function abandonAll(): void {
  for (const abandon of abandoners) abandon();
}

/** A process that has nothing left to wait for would end in silence, as if all were well. */
function unlessAbandoned<Result>(result: Result | Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => reject(new Error('it waits for a promise that never settles'));
    if (abandoners.size === 0) process.on('beforeExit', abandonAll);
    abandoners.add(abandon);
    const forget = (): void => {
      abandoners.delete(abandon);
      if (abandoners.size === 0) process.off('beforeExit', abandonAll);
    };
    Promise.resolve(result).finally(forget).then(resolve, reject);
  });
}
