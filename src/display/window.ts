import { setTimeout as sleep } from 'node:timers/promises';
import type { Size } from '../picture/framebuffer';
import { windowBounds } from './layout';
import { noWindow } from './no-window';
import { isSdlError, type Sdl, type WindowEvent } from './sdl';
import { startVideo } from './start-video';

export interface WindowOptions {
  /** The default is `retroray`. */
  title?: string;
  /** Opens a resizable window instead of filling the screen. */
  windowed?: boolean;
  /** Closes the window when it aborts. */
  signal?: AbortSignal;
}

/** SDL gives Node's event loop nothing to wait on, so events are polled. */
const POLL_INTERVAL_MS = 30;

let isInUse = false;

/**
 * Opens the window for as long as `use` runs, or throws a DisplayError.
 * `shape` is the size of its contents in square pixels.
 */
export async function withWindow(
  shape: Size,
  { title = 'retroray', windowed = false, signal }: WindowOptions,
  use: (sdl: Sdl) => Promise<void>,
): Promise<void> {
  if (isInUse) throw noWindow('one is open already');
  isInUse = true;
  let sdl: Sdl | undefined;
  try {
    signal?.throwIfAborted();
    sdl = await startVideo(signal);
    // With no window manager nobody answers a request for the full screen, so ask for its size as well.
    const desktop = sdl.desktopBounds();
    sdl.openWindow(title, windowed ? windowBounds(shape, desktop) : desktop, !windowed);
    await use(sdl);
  } catch (error) {
    if (signal?.aborted && error === signal.reason) return;
    throw isSdlError(error) ? noWindow(`SDL says: ${error.message}`) : error;
  } finally {
    sdl?.stopVideo();
    isInUse = false;
  }
}

/** The window's events as they come, until the signal aborts. */
export async function* windowEvents(sdl: Sdl, signal?: AbortSignal): AsyncGenerator<WindowEvent> {
  while (!signal?.aborted) {
    const event = sdl.pollEvent();
    if (event) yield event;
    else await sleep(POLL_INTERVAL_MS);
  }
}
