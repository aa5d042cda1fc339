// The window runs in a process of its own. So it answers whatever this one is busy with, a frozen display can
// be given up on, and neither the complaints nor the end of an X server can disturb a render.
import { type ChildProcess, fork } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../package-path';
import type { Framebuffer, Size } from '../picture/framebuffer';
import { linesWhere } from '../picture/line-range';
import { joinStrips, type Strip } from '../picture/strip';
import { neededNodeFlags } from '../runtime/address-space';
import { DisplayError, type Notify } from '../runtime/errors';
import type { Mode } from '../screen/mode';
import { noWindow } from './no-window';
import {
  type Exhibit,
  type Movement,
  type Report,
  type Request,
  VIEWER_COMMAND,
  type WindowOptions,
} from './protocol';
import { requestedDisplay } from './requested-display';
import { rowDiffers } from './rows';

export interface WindowListener {
  /** An arrow key asks for the next picture, or the one before. */
  onStep?: (by: 1 | -1) => void;
  notify?: Notify;
}

const ANSWER_TIMEOUT_MS = 5000;
const UPDATE_INTERVAL_MS = 25;
const DELIVERY_PATIENCE_MS = 300;

export class Window {
  /** Settles once the window is open, or with the reason why it cannot be. It never rejects. */
  readonly opening: Promise<DisplayError | undefined>;
  /** Resolves when the window has gone, or has failed to open. */
  readonly closed: Promise<unknown>;
  private readonly child?: ChildProcess;
  private delivery: Promise<unknown> = Promise.resolve();
  private undelivered = 0;
  private traced = { rgb: new Uint8Array(), sentAt: 0 };

  /** Starts to open. What is sent to a window that has failed or been closed is ignored. */
  constructor({ windowed, monitor, interlace, gamma }: WindowOptions, listener: WindowListener = {}) {
    let silence: string;
    try {
      silence = requestedDisplay().silence;
    } catch (error) {
      this.closed = this.opening = Promise.resolve(error as DisplayError);
      return;
    }
    const child = fork(packagePath('dist', 'cli.cjs'), [VIEWER_COMMAND], {
      execArgv: neededNodeFlags(),
      env: { ...process.env, NODE_OPTIONS: '', NODE_EXTRA_CA_CERTS: '' },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    this.child = child;
    this.closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
    this.opening = this.listen(child, silence, listener);
    this.send({ type: 'open', options: { windowed, monitor, interlace, gamma } });
  }

  /** Says that a picture of this name is on its way. */
  expect(name: string): void {
    this.send({ type: 'busy', name });
  }

  /** Shows a black picture, with any lines that an earlier render has left. */
  startPicture({ width, height }: Size, mode: Mode | undefined, earlier: readonly Strip[]): void {
    if (!this.child?.connected) return;
    this.traced = { rgb: new Uint8Array(width * height * 3), sentAt: 0 };
    this.send({
      type: 'draft',
      size: { width, height },
      mode,
      rgb: earlier.length > 0 ? joinStrips(earlier).picture.rgb : undefined,
    });
  }

  /** Call as often as is handy while the picture is drawn: it sends what is new, when the window is ready for it. */
  updatePicture({ width, height, rgb }: Framebuffer): void {
    const { rgb: sent, sentAt } = this.traced;
    if (!this.child?.connected || this.undelivered > 0 || performance.now() - sentAt < UPDATE_INTERVAL_MS)
      return;
    for (const { first, end } of linesWhere({ first: 0, end: height }, (y) =>
      rowDiffers(rgb, sent, width, y),
    )) {
      const [from, to] = [first * width * 3, end * width * 3];
      sent.set(rgb.subarray(from, to), from);
      this.send({ type: 'lines', first, rgb: sent.subarray(from, to) });
    }
    this.traced.sentAt = performance.now();
  }

  /** Shows a whole picture that is not folded yet. Await this before work that holds up the event loop. */
  async showDraft({ width, height, rgb }: Framebuffer, mode?: Mode): Promise<void> {
    this.send({ type: 'draft', size: { width, height }, mode, rgb });
    await Promise.race([this.delivery, this.closed, sleep(DELIVERY_PATIENCE_MS, undefined, { ref: false })]);
  }

  show(exhibit: Exhibit): void {
    this.send({ type: 'show', exhibit });
  }

  /** Has the mouse move a camera. */
  steer(onMove: (movement: Movement) => void): void {
    this.child?.on('message', (report: Report) => report.type === 'move' && onMove(report.movement));
    this.send({ type: 'steer' });
  }

  /** Shows what such a camera sees. `isBusy` says that a better picture is on its way. */
  async showView(exhibit: Exhibit, isBusy: boolean): Promise<void> {
    this.send({ type: 'view', exhibit, isBusy });
    await Promise.race([this.delivery, this.closed]);
  }

  showFault(text: string): void {
    this.send({ type: 'fault', text });
  }

  close(): void {
    this.child?.kill('SIGKILL');
  }

  private send(request: Request): void {
    const { child } = this;
    if (!child?.connected) return;
    this.undelivered++;
    this.delivery = new Promise((resolve) => child.send(request, resolve)).then(() => this.undelivered--);
  }

  private listen(
    child: ChildProcess,
    silence: string,
    { onStep, notify }: WindowListener,
  ): Promise<DisplayError | undefined> {
    return new Promise((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      let isSettled = false;
      const settle = (failure?: DisplayError): void => {
        if (isSettled) return;
        isSettled = true;
        clearTimeout(timer);
        if (failure) this.close();
        resolve(failure);
      };
      const giveUp = (): void => settle(noWindow(silence));
      child.on('error', (error) => settle(noWindow(error.message))).on('close', giveUp);
      child.on('message', (report: Report) => {
        // If this thread was busy meanwhile, an answer that is waiting gets its turn first.
        if (report.type === 'connecting') timer = setTimeout(() => setImmediate(giveUp), ANSWER_TIMEOUT_MS);
        else if (report.type === 'opened') settle();
        else if (report.type === 'step') onStep?.(report.by);
        else if (report.type === 'failed' && !isSettled) settle(new DisplayError(report.text));
        else if ('text' in report) notify?.(report.text);
      });
    });
  }
}
