import { isDeepStrictEqual } from 'node:util';
import { isSameSize } from '../../picture/framebuffer';
import type { Screen } from '../../screen/screen';
import { type Appearance, signalOf } from '../appearance';
import type { Report, Request } from '../protocol';
import type { Sdl } from '../sdl';
import { Overlay } from './overlay';
import { Scanner } from './scanner';
import { Selection } from './selection';
import { Steering } from './steering';
import { WindowFrame } from './window-frame';

/** SDL gives Node's event loop nothing to wait on, so events are polled: more often while the picture moves. */
const RESTING_POLL_MS = 30;
const MOVING_POLL_MS = 8;

/** The most of a core that painting a trace or cycling colours takes. A large window skips steps, and keeps their pace. */
const PAINTING_SHARE = 0.25;

/** Keeps the window up to date with the selection, the clock and its own size. */
export class Viewer {
  readonly selection = new Selection();
  readonly overlay: Overlay;
  isOpen = true;
  frame?: WindowFrame;
  /** Set while the mouse moves a camera. */
  steering?: Steering;
  private startsFullScreen = true;
  private scan?: { scanner: Scanner; appearance: Appearance };
  private shown: { title?: string; field?: number; shifts?: number[]; frame?: Screen } = {};
  private hasNewLines = false;
  private restsUntil = 0;

  constructor(
    readonly sdl: Sdl,
    readonly report: (report: Report) => unknown,
  ) {
    this.overlay = new Overlay(sdl);
  }

  obey(request: Request): void {
    const { selection } = this;
    switch (request.type) {
      case 'open':
        selection.look = request.options;
        this.startsFullScreen = !request.options.windowed;
        break;
      case 'busy':
        selection.name = request.name;
        selection.isBusy = true;
        break;
      case 'lines':
        selection.setLines(request.first, request.rgb);
        this.hasNewLines = true;
        break;
      case 'steer':
        this.steering = new Steering(this.sdl);
        break;
      case 'view':
        selection.show(request.exhibit);
        selection.isBusy = request.isBusy;
        this.frame?.fit(selection.appearance.shape);
        this.hasNewLines = true;
        this.restsUntil = 0;
        break;
      case 'fault':
        this.overlay.fault = request.text;
        selection.isBusy = false;
        break;
      default:
        if (request.type === 'draft') selection.showDraft(request.size, request.mode, request.rgb);
        else selection.show(request.exhibit);
        this.overlay.fault = undefined;
        this.frame?.fit(selection.appearance.shape);
        this.repaint();
    }
  }

  /** Has the whole window painted anew. */
  repaint(): void {
    this.scan = undefined;
  }

  /** Has what is painted shown again. */
  expose(): void {
    this.shown.field = undefined;
  }

  /** Draws whatever is due, and returns the milliseconds until more may be. */
  update(): number {
    const { selection, overlay } = this;
    this.updateFrame();
    const scanner = this.currentScanner();
    const now = performance.now();
    const shifts = selection.shiftsAt(now);
    const frame = selection.frameAt(now);
    const isOutdated =
      this.hasNewLines || frame !== this.shown.frame || !isDeepStrictEqual(shifts, this.shown.shifts);
    const isLoading = isOutdated && now >= this.restsUntil;
    if (isLoading) {
      if (scanner.load(signalOf(selection.pictureAt(now)))) this.expose();
      this.shown.shifts = shifts;
      this.shown.frame = frame;
      this.hasNewLines = false;
    }

    const field = scanner.fieldAt(now);
    if (overlay.update(scanner.size) || field !== this.shown.field) {
      scanner.draw(field);
      const paintingMs = (performance.now() - now) * scanner.fieldCount;
      if (isLoading && !frame) this.restsUntil = now + paintingMs / PAINTING_SHARE;
      overlay.draw();
      this.sdl.present();
      this.shown.field = field;
    }

    const after = performance.now();
    const pollMs = selection.isBusy || this.steering || shifts.length > 0 ? MOVING_POLL_MS : RESTING_POLL_MS;
    const dueMs = Math.max(0, Math.min(scanner.msToNextField(after), selection.msToNextFrame(after)));
    return scanner.fieldAt(after) === field ? Math.min(pollMs, Math.ceil(dueMs)) : 0;
  }

  private updateFrame(): void {
    const { name, appearance } = this.selection;
    const title = name ? `${name} - retroray` : 'retroray';
    if (!this.frame) this.frame = new WindowFrame(this.sdl, title, appearance.shape, this.startsFullScreen);
    else if (title !== this.shown.title) this.sdl.setTitle(title);
    this.shown.title = title;
    if (this.steering) this.sdl.showCursor(true);
  }

  private currentScanner(): Scanner {
    const { appearance } = this.selection;
    const size = this.sdl.outputSize();
    const { scan } = this;
    if (scan && isSameSize(scan.scanner.size, size) && isDeepStrictEqual(scan.appearance, appearance)) {
      return scan.scanner;
    }
    this.scan = { scanner: new Scanner(this.sdl, appearance, size), appearance };
    this.hasNewLines = true;
    this.restsUntil = 0;
    return this.scan.scanner;
  }
}
