import type { Size } from '../picture/framebuffer';

export interface Rectangle extends Size {
  x: number;
  y: number;
}

interface KeyEvent {
  type: 'keydown' | 'keyup';
  /** SDL's name for the key in the user's layout, whatever the modifiers: `Q`, `Escape`, `Space`, `Left`. */
  key: string;
  repeat: boolean;
  shift: boolean;
  ctrl: boolean;
  alt: boolean;
  meta: boolean;
}

/** Mouse positions are in the units of `bounds`. Buttons count from 1: left, middle, right. */
export type WindowEvent =
  | { type: 'close' | 'expose' | 'resize' }
  | KeyEvent
  | { type: 'text'; text: string }
  | { type: 'mousedown' | 'mouseup'; x: number; y: number; button: number }
  | { type: 'mousemove'; x: number; y: number }
  /** Notches to the right and away from the user. */
  | { type: 'wheel'; x: number; y: number };

/** The addon in native-bindings/. What SDL refuses is thrown as an Error with the code `ERR_SDL`. */
export interface Sdl {
  /** Opens the SDL2 library by file name or path. */
  load(library: string): void;
  /** An environment variable of the same name wins over a hint. */
  setHint(name: string, value: string): void;
  /** Returns the name of the video driver. */
  startVideo(): string;
  /** Closes the window too, and forgets the hints. */
  stopVideo(): void;
  /** The monitor that holds the window, or else the first one. */
  desktopBounds(): Rectangle;
  /** Opens the one window, which is resizable. */
  openWindow(title: string, bounds: Rectangle): void;
  setTitle(title: string): void;
  setFullScreen(isFullScreen: boolean): void;
  showCursor(isShown: boolean): void;
  setBounds(bounds: Rectangle): void;
  /** In the desktop's units, which on a dense monitor are larger than pixels. */
  bounds(): Rectangle;
  /** In pixels. */
  outputSize(): Size;
  /** Puts a new frame in slot 0, 1 or 2. */
  createFrame(slot: number, width: number, height: number): void;
  /** Replaces whole rows of a frame. A pixel is one 32-bit word, 0x00RRGGBB. */
  upload(slot: number, firstRow: number, pixels: Uint8Array): void;
  /** Stretches a frame over `target`, in pixels, without blending. */
  draw(slot: number, target: Rectangle): void;
  /** Shows what has been drawn, which must cover the window. */
  present(): void;
  /** The next waiting event. It never blocks. */
  pollEvent(): WindowEvent | undefined;
}

export function isSdlError(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && error.code === 'ERR_SDL';
}
