// --explore: quick pictures while the mouse moves the camera, and a traced one when it rests.
import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Orbit, Studio } from '../api/scenes';
import type { Movement, Showable, Window } from '../api/window';
import {
  type Framebuffer,
  type Mode,
  type QuantizeOptions,
  quantize,
  type Rendering,
  type RenderOptions,
  type Scene,
} from '../index';
import { sayingEachOnce } from './messages';
import type { Options } from './options/options';
import { traceSettingsOf } from './options/trace-group';
import { filtered } from './output/finish';
import { renderOptionsOf } from './sources/scene-job';

/** For a drag as long as the window is high. */
const DEGREES_PER_HEIGHT = 180;
const ZOOM_PER_NOTCH = 1.15;
const REST_MS = 250;
const PROGRESS_MS = 300;
/** After so many slow pictures in a row, the next of the sketches is used. The first picture is always slow. */
const SLOW_MS = 100;
const SLOW_RUN = 3;
const SKETCHES: RenderOptions[] = [
  { renderer: 'zbuffer' },
  { renderer: 'zbuffer', shadows: false },
  { renderer: 'wireframe' },
];

export interface Exploration {
  name: string;
  scene: Scene;
  mode?: Mode;
  colors?: QuantizeOptions;
}

export interface LastView {
  scene: Scene;
  lightScale?: number;
}

/** Resolves once the user has closed the window. */
export async function explore(exploration: Exploration, options: Options, window: Window): Promise<LastView> {
  const failure = await window.opening;
  if (failure) throw failure;
  const explorer = new Explorer(exploration, options, window);
  await sayingEachOnce(() => explorer.run());
  return { scene: explorer.scene, lightScale: explorer.lightScale };
}

class Explorer {
  private readonly studio = new Studio();
  private readonly orbit: Orbit;
  private sketches: RenderOptions[];
  private slowRun = 0;
  private isOpen = true;
  /** Aborted when the view changes, or the window closes. */
  private view = new AbortController();
  lightScale?: number;
  /** The registers of the last picture whose palette was chosen, which quick ones reuse. */
  private palette?: Uint8Array;

  constructor(
    private readonly exploration: Exploration,
    private readonly options: Options,
    private readonly window: Window,
  ) {
    const { renderer } = traceSettingsOf(options);
    this.sketches = renderer ? [{ renderer }] : SKETCHES;
    this.orbit = new Orbit(exploration.scene);
    window.steer((movement) => this.move(movement));
    void window.closed.then(() => {
      this.isOpen = false;
      this.view.abort();
    });
  }

  get scene(): Scene {
    return { ...this.exploration.scene, camera: this.orbit.camera };
  }

  async run(): Promise<void> {
    try {
      while (this.isOpen) {
        this.view = new AbortController();
        const { signal } = this.view;
        const sketch = await this.sketch();
        await this.rest(sketch, signal).catch((error: unknown) => {
          if (!signal.aborted) throw error;
        });
      }
    } finally {
      await this.studio.close();
    }
  }

  private move({ across, down, notches }: Movement): void {
    // The scene follows the mouse, so the camera goes the other way.
    this.orbit.move(-across * DEGREES_PER_HEIGHT, down * DEGREES_PER_HEIGHT, ZOOM_PER_NOTCH ** notches);
    this.view.abort();
  }

  private async sketch(): Promise<Framebuffer> {
    const { picture, ms } = await this.render({
      ...this.sketches[0],
      samples: undefined,
      budgetSeconds: undefined,
      smooth: this.options.smooth,
    });
    this.slowRun = ms.trace > SLOW_MS ? this.slowRun + 1 : 0;
    if (this.slowRun === SLOW_RUN && this.sketches.length > 1) {
      this.sketches = this.sketches.slice(1);
      this.slowRun = 0;
    }
    await this.show(this.folded(picture, true), true);
    return picture;
  }

  /** Traces the view over its sketch, and leaves it on show until it changes. */
  private async rest(sketch: Framebuffer, signal: AbortSignal): Promise<void> {
    await sleep(REST_MS, undefined, { signal });
    let shownAt = performance.now();
    const { picture } = await this.render({
      renderer: 'trace',
      smooth: undefined,
      signal,
      onLines: ({ first, end }, { width, rgb }) => {
        sketch.rgb.set(rgb.subarray(first * width * 3, end * width * 3), first * width * 3);
        if (performance.now() - shownAt < PROGRESS_MS) return;
        void this.show(this.folded(sketch, true), true);
        shownAt = performance.now();
      },
    });
    // Folding it well cannot be interrupted, so a movement that is waiting gets its turn first.
    await setImmediate(undefined, { signal });
    await this.show(this.folded(picture, false), false, picture);
    if (!signal.aborted) await once(signal, 'abort');
  }

  private async render(options: RenderOptions): Promise<Rendering> {
    const rendering = await this.studio.render(this.scene, {
      ...renderOptionsOf(this.options),
      lightScale: this.lightScale,
      ...options,
    });
    this.lightScale = rendering.lightScale;
    return rendering;
  }

  private folded(rendered: Framebuffer, isQuick: boolean): Showable {
    const { colors, mode } = this.exploration;
    const picture = filtered(rendered, this.options);
    if (!colors) return { ...picture, mode };
    const screen = quantize(
      picture,
      isQuick ? { ...quickly(colors), palette: colors.palette ?? this.palette } : colors,
    );
    if ('palette' in screen && (!isQuick || !this.palette)) this.palette = screen.palette;
    return screen;
  }

  private show(picture: Showable, isMoving: boolean, unfolded?: Framebuffer): Promise<void> {
    const { name, mode, colors } = this.exploration;
    return this.window.showView(
      { name, picture, buffer: colors && unfolded && { ...unfolded, mode } },
      isMoving,
    );
  }
}

/** One palette for the whole screen, and a dither that stays still as the picture moves. */
function quickly({ colors, dither, ...options }: QuantizeOptions): QuantizeOptions {
  return {
    ...options,
    colors: colors.kind === 'ham' ? { kind: 'ham', depth: colors.depth } : colors,
    isHasty: true,
    dither: dither === 'none' ? dither : 'ordered',
  };
}
