// What a program and its window's process tell each other.
import type { Size } from '../picture/framebuffer';
import type { Mode } from '../screen/mode';
import type { Showable, UnfoldedPicture } from './appearance';
import type { Look } from './look';

/** The hidden command that runs the window's process. */
export const VIEWER_COMMAND = '__viewer';

export interface WindowOptions extends Look {
  /** Opens a resizable window instead of filling the screen. */
  windowed?: boolean;
}

export interface Exhibit {
  /** A file's name, for the title and for screenshots. */
  name: string;
  picture: Showable;
  /** An ANIM file to play, of which the picture is the first frame. */
  anim?: Uint8Array;
  /** What the picture was folded from, which Space flips to. */
  buffer?: UnfoldedPicture;
}

/** A drag, in heights of the window, and notches of the wheel away from the user. */
export interface Movement {
  across: number;
  down: number;
  notches: number;
}

export type Request =
  | { type: 'open'; options: WindowOptions }
  /** The program is at work until it next shows an exhibit. Ctrl-C in the window stops it. */
  | { type: 'busy'; name: string }
  /** A picture that is not folded yet. With no pixels it is black, for `lines` to fill in. */
  | { type: 'draft'; size: Size; mode?: Mode; rgb?: Uint8Array }
  | { type: 'lines'; first: number; rgb: Uint8Array }
  | { type: 'show'; exhibit: Exhibit }
  /** From now on the mouse moves a camera, and a click does not close the window. */
  | { type: 'steer' }
  /** One of a run of pictures of one size, of which only the changes are painted. */
  | { type: 'view'; exhibit: Exhibit; isBusy: boolean }
  /** Stays on show until the next picture. */
  | { type: 'fault'; text: string };

export type Report =
  | { type: 'connecting' | 'opened' }
  | { type: 'failed' | 'notice'; text: string }
  | { type: 'move'; movement: Movement }
  | { type: 'step'; by: 1 | -1 };
