import type { Framebuffer } from '../picture/framebuffer';
import type { Screen } from '../screen/screen';
import { type Appearance, appearanceOf } from './appearance';
import { fitInside } from './layout';
import type { Sdl, WindowEvent } from './sdl';
import { type WindowOptions, windowEvents, withWindow } from './window';

export type ShowOptions = WindowOptions;

/**
 * Shows a Screen with its mode's pixel shape, or a Framebuffer with square pixels, as large as fits.
 * Resolves on a click, Esc, Q, Ctrl-C, the close button or the signal. One picture can be shown at a time.
 * Where no window can open it rejects with a DisplayError that says why.
 */
export async function show(picture: Screen | Framebuffer, options: ShowOptions = {}): Promise<void> {
  const appearance = appearanceOf(picture);
  const { frame, shape } = appearance;
  await withWindow(shape, options, async (sdl) => {
    sdl.showCursor(Boolean(options.windowed));
    sdl.upload(frame.rgb, frame.width, frame.height);
    draw(sdl, appearance);
    for await (const event of windowEvents(sdl, options.signal)) {
      if (closesWindow(event)) return;
      if (event.type === 'expose' || event.type === 'resize') draw(sdl, appearance);
    }
  });
}

function draw(sdl: Sdl, { frame, shape, borderColor }: Appearance): void {
  const target = fitInside(shape, sdl.outputSize());
  // Enlarged pixels stay crisp, but shrinking without blending would drop whole lines.
  const isShrunk = target.width < frame.width || target.height < frame.height;
  sdl.present(target, borderColor, isShrunk);
}

function closesWindow(event: WindowEvent): boolean {
  if (event.type !== 'keydown') return event.type === 'close' || event.type === 'mousedown';
  return event.key === 'Escape' || event.key === 'Q' || (event.key === 'C' && event.ctrl);
}
