import { noWindow } from '../no-window';
import { requestedDisplay } from '../requested-display';
import type { Sdl } from '../sdl';

const HINTS = {
  // Otherwise SDL turns Ctrl-C in the terminal into an event.
  SDL_NO_SIGNAL_HANDLERS: '1',
  SDL_MOUSE_FOCUS_CLICKTHROUGH: '1',
  SDL_VIDEO_ALLOW_SCREENSAVER: '1',
  SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS: '0',
  SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR: '0',
};

// With no GPU, OpenGL takes over 100 ms to start and draws more slowly. Wayland and macOS cannot do without it.
const X11_HINTS = { SDL_RENDER_DRIVER: 'software', SDL_FRAMEBUFFER_ACCELERATION: '0' };

/** These start anywhere, and would wait for a click for ever. */
const INVISIBLE_DRIVERS = ['offscreen', 'dummy', 'evdev'];

/** Starts SDL on a desktop that the user can see, or throws a DisplayError. A frozen display blocks it for ever. */
export function startVideo(sdl: Sdl): void {
  const { drivers, silence } = requestedDisplay();
  setHints(sdl, drivers ? { ...HINTS, SDL_VIDEODRIVER: drivers } : HINTS);
  let driver: string;
  try {
    driver = sdl.startVideo();
  } catch {
    throw noWindow(silence);
  }
  if (INVISIBLE_DRIVERS.includes(driver)) {
    throw noWindow(`SDL's ${driver} video driver shows nothing; check SDL_VIDEODRIVER`);
  }
  if (driver === 'x11') setHints(sdl, X11_HINTS);
}

function setHints(sdl: Sdl, hints: Record<string, string>): void {
  for (const [name, value] of Object.entries(hints)) sdl.setHint(name, value);
}
