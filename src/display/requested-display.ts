import { noWindow } from './no-window';

const DISPLAY_VARIABLES = { x11: 'DISPLAY', wayland: 'WAYLAND_DISPLAY' };
const HAS_OWN_DESKTOP = process.platform === 'darwin' || process.platform === 'win32';

export interface RequestedDisplay {
  /** SDL's video drivers, with commas between. Empty where the system has only its own. */
  drivers: string;
  /** What to say if none of them starts. */
  silence: string;
}

/** The display that the environment names. Throws a DisplayError if it names none. */
export function requestedDisplay(): RequestedDisplay {
  if (HAS_OWN_DESKTOP) return { drivers: '', silence: 'the desktop does not answer' };
  const { env } = process;
  const displays = Object.entries(DISPLAY_VARIABLES).filter(([, variable]) => env[variable]);
  const drivers = env.SDL_VIDEODRIVER || displays.map(([driver]) => driver).join();
  if (!drivers) throw noWindow('there is no display (DISPLAY and WAYLAND_DISPLAY are not set)');
  const variables = ['SDL_VIDEODRIVER', ...Object.values(DISPLAY_VARIABLES)].filter((name) => env[name]);
  const setting = variables.map((name) => `${name}=${env[name]}`).join(' ');
  return { drivers, silence: `no display answers at ${setting}` };
}
