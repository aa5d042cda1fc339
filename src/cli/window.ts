import { basename } from 'node:path';
import { type Exhibit, openWindow, terminalPreview, type Window } from '../api/window';
import type { DisplayError } from '../index';
import { describeFailure, reportFailure, say, writeOut } from './messages';
import type { Options } from './options/options';

type Loader = () => Promise<Exhibit>;

/** A saved picture is shown unless a file was named for it. */
export function wantsWindow({ show, output, outDir, screenshot }: Options): boolean {
  return show ?? [output, outDir, screenshot].every((name) => name === undefined);
}

/** A command's one window, and the pictures that the arrow keys move among. */
export class Gallery {
  private created?: Promise<Window>;
  private window?: Window;
  private entries: Loader[] = [];
  private position = 0;
  private isExpecting = false;
  private hasExplained = false;
  private turning: Promise<void> = Promise.resolve();

  private constructor(private readonly options: Options) {}

  /** Does a command's work, and then leaves what it has shown on show until the user closes the window. */
  static async during(options: Options, work: (gallery: Gallery) => Promise<unknown>): Promise<void> {
    const gallery = new Gallery(options);
    try {
      await work(gallery);
      if (gallery.entries.length === 0) return;
      if (gallery.isExpecting) await gallery.turn(0);
      await gallery.window?.closed;
    } finally {
      gallery.window?.close();
    }
  }

  /** Opens the window for a picture that is still to be made. */
  async expect(path: string): Promise<Window> {
    const window = await this.open();
    window.expect(basename(path));
    this.isExpecting = true;
    return window;
  }

  /** Shows a picture that has just been made. Only a window that was asked for is a fault to lack. */
  async present(exhibit: Exhibit): Promise<void> {
    await this.enter(exhibit, async () => exhibit, Boolean(this.options.show));
  }

  /** Shows a file if it is the first. The others are loaded when the user turns to them. */
  async add(load: Loader): Promise<void> {
    const isOnShow = this.entries.length > 0 && !(await this.window?.opening);
    if (isOnShow) this.entries.push(load);
    else await this.enter(await load(), load, true);
  }

  /** Lets the next picture take the place of all before it. */
  forget(): void {
    this.entries = [];
  }

  showFailure(error: unknown): void {
    this.window?.showFault(describeFailure(error));
  }

  /** Resolves when the user has closed the window: never, if there is none. */
  async dismissal(): Promise<unknown> {
    return this.window && !(await this.window.opening) ? this.window.closed : new Promise(() => {});
  }

  private async open(): Promise<Window> {
    const onStep = (by: number): void => {
      this.turning = this.turning.then(() => (this.isExpecting ? undefined : this.turn(by)));
    };
    this.created ??= openWindow(this.options, { onStep, notify: say });
    this.window = await this.created;
    return this.window;
  }

  private async enter(exhibit: Exhibit, load: Loader, isRequired: boolean): Promise<void> {
    const window = await this.open();
    this.position = this.entries.push(load) - 1;
    this.isExpecting = false;
    window.show(exhibit);
    const failure = await window.opening;
    if (failure) await this.doWithoutWindow(exhibit, failure, isRequired);
  }

  private async turn(by: number): Promise<void> {
    const count = this.entries.length;
    if (count < 2 && by !== 0) return;
    this.position = (this.position + by + count) % count;
    this.isExpecting = false;
    try {
      this.window?.show(await this.entries[this.position]());
    } catch (error) {
      reportFailure(error);
      this.showFailure(error);
    }
  }

  private async doWithoutWindow(
    { picture }: Exhibit,
    failure: DisplayError,
    isRequired: boolean,
  ): Promise<void> {
    const { stdout } = process;
    const hasPreview = stdout.isTTY && process.env.TERM !== 'dumb';
    if (isRequired && !hasPreview) process.exitCode = 1;
    if (!this.hasExplained) say(failure.message);
    this.hasExplained = true;
    if (!hasPreview) return;

    // Two rows are left for the line above and the prompt. A terminal that does not know its size says 0.
    const room = { width: stdout.columns || 80, height: Math.max(1, (stdout.rows || 24) - 2) };
    writeOut(await terminalPreview(picture, this.options, room));
  }
}
