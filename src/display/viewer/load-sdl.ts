import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import nodeGypBuild from 'node-gyp-build';
import { ADDON_FOLDER, addonSources, compileAddon } from '../compile-addon';
import { noWindow } from '../no-window';
import type { Sdl } from '../sdl';

interface Platform {
  libraries: string[];
  advice: string;
  cacheFolder: string;
}

function describePlatform(): Platform {
  switch (process.platform) {
    case 'darwin':
      return {
        // The loader searches neither Homebrew's nor MacPorts' folder by itself.
        libraries: [
          ...['', '/opt/homebrew/lib/', '/usr/local/lib/', '/opt/local/lib/'].map(
            (folder) => `${folder}libSDL2-2.0.0.dylib`,
          ),
          '/Library/Frameworks/SDL2.framework/SDL2',
        ],
        advice: 'run brew install sdl2',
        cacheFolder: 'Library/Caches',
      };
    case 'win32':
      return { libraries: ['SDL2.dll'], advice: 'put SDL2.dll on the PATH', cacheFolder: 'AppData/Local' };
    default:
      return {
        libraries: ['libSDL2-2.0.so.0', 'libSDL2.so'],
        advice: 'install it (Debian: apt install libsdl2-2.0-0)',
        cacheFolder: '.cache',
      };
  }
}

const PLATFORM = describePlatform();

/** Loads the addon and, through it, the system's SDL2, or throws a DisplayError. */
export async function loadSdl(): Promise<Sdl> {
  const sdl = await findAddon(ADDON_FOLDER).catch(findCachedAddon);
  openLibrary(sdl);
  return sdl;
}

async function findAddon(folder: string): Promise<Sdl> {
  return nodeGypBuild(folder) as Sdl;
}

async function findCachedAddon(): Promise<Sdl> {
  const { createHash } = await import('node:crypto');
  const hash = createHash('sha256');
  for (const source of addonSources()) hash.update(readFileSync(source));
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), PLATFORM.cacheFolder);
  const folder = join(cache, 'retroray', `addon-${hash.digest('hex').slice(0, 16)}`);

  return findAddon(folder).catch(async () => {
    await compileAddon(folder);
    return findAddon(folder).catch((error: Error) => {
      throw noWindow(`the addon does not load (${error.message})`);
    });
  });
}

function openLibrary(sdl: Sdl): void {
  const chosen = process.env.RETRORAY_SDL2;
  const complaints: string[] = [];
  for (const library of chosen ? [chosen] : PLATFORM.libraries) {
    try {
      sdl.load(library);
      return;
    } catch (error) {
      complaints.push((error as Error).message);
    }
  }
  throw noWindow(`SDL2 does not load (${complaints[0]}); ${PLATFORM.advice}`);
}
