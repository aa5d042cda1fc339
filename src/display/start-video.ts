import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { type LoadedSdl, loadSdl } from './load-sdl';
import { noWindow } from './no-window';
import type { Sdl } from './sdl';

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

const DISPLAY_VARIABLES = { x11: 'DISPLAY', wayland: 'WAYLAND_DISPLAY' };
const HAS_OWN_DESKTOP = process.platform === 'darwin' || process.platform === 'win32';

const ANSWER_TIMEOUT_MS = 5000;

const PROBE_SCRIPT = `
  const [, addonPath, library] = process.argv;
  const sdl = require(addonPath);
  sdl.load(library);
  process.stdout.write(sdl.startVideo());
  process.stdin.resume();`;

/** Starts SDL on a desktop that the user can see, or throws a DisplayError. End with `stopVideo`. */
export async function startVideo(signal?: AbortSignal): Promise<Sdl> {
  if (HAS_OWN_DESKTOP) return startDriver((await loadSdl()).sdl, {});

  const { drivers, setting } = requestedDisplay();
  const loaded = await loadSdl();
  const probe = spawnProbe(loaded, drivers);
  try {
    const driver = await probeAnswer(probe, signal);
    signal?.throwIfAborted();
    if (!driver) throw noWindow(`no display answers at ${setting}`);
    return startDriver(loaded.sdl, { SDL_VIDEODRIVER: driver });
  } finally {
    // Not sooner: an X server resets when its last client leaves.
    probe.kill('SIGKILL');
  }
}

/** The drivers that the environment asks for, and the variables that do so. */
function requestedDisplay(): { drivers: string; setting: string } {
  const { env } = process;
  const displays = Object.entries(DISPLAY_VARIABLES).filter(([, variable]) => env[variable]);
  const drivers = env.SDL_VIDEODRIVER || displays.map(([driver]) => driver).join();
  if (!drivers) throw noWindow('there is no display (DISPLAY and WAYLAND_DISPLAY are not set)');
  const variables = ['SDL_VIDEODRIVER', ...Object.values(DISPLAY_VARIABLES)].filter((name) => env[name]);
  return { drivers, setting: variables.map((name) => `${name}=${env[name]}`).join(' ') };
}

/**
 * Connecting to a frozen display blocks for ever, and the X and Wayland libraries print their complaints.
 * So another process tries first, which can be killed and need not be heard.
 */
function spawnProbe({ addonPath, library }: LoadedSdl, drivers: string): ChildProcessWithoutNullStreams {
  const env = {
    ...process.env,
    ...HINTS,
    SDL_VIDEODRIVER: drivers,
    NODE_OPTIONS: '',
    NODE_EXTRA_CA_CERTS: '',
  };
  return spawn(process.execPath, ['-e', PROBE_SCRIPT, '--', addonPath, library], { env });
}

/** The driver that started, if any. */
function probeAnswer(
  probe: ChildProcessWithoutNullStreams,
  signal?: AbortSignal,
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const finish = (driver?: string): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', giveUp);
      resolve(driver);
    };
    const giveUp = (): void => finish();
    // If this thread was busy meanwhile, an answer that is waiting gets its turn first.
    const timer = setTimeout(() => setImmediate(giveUp), ANSWER_TIMEOUT_MS);
    signal?.addEventListener('abort', giveUp);
    probe.on('error', giveUp).on('close', giveUp);
    probe.stdout.setEncoding('utf8').once('data', finish);
  });
}

function startDriver(sdl: Sdl, hints: Record<string, string>): Sdl {
  setHints(sdl, { ...HINTS, ...hints });
  const driver = sdl.startVideo();
  if (INVISIBLE_DRIVERS.includes(driver)) {
    sdl.stopVideo();
    throw noWindow(`SDL's ${driver} video driver shows nothing; check SDL_VIDEODRIVER`);
  }
  if (driver === 'x11') setHints(sdl, X11_HINTS);
  return sdl;
}

function setHints(sdl: Sdl, hints: Record<string, string>): void {
  for (const [name, value] of Object.entries(hints)) sdl.setHint(name, value);
}
