// Compiles the window's addon into the package, with the headers that let a user's machine do the same.
import { cpSync, rmSync, statSync } from 'node:fs';
import {
  ADDON_FOLDER,
  addonSources,
  compileAddon,
  NODE_API_HEADERS,
  prebuildPath,
} from '../src/display/compile-addon';
import { DisplayError } from '../src/runtime/errors';

export const HEADERS_SOURCE = 'node_modules/node-api-headers/include';

export async function buildAddon(): Promise<void> {
  cpSync(HEADERS_SOURCE, NODE_API_HEADERS, { recursive: true });

  const prebuild = prebuildPath(ADDON_FOLDER);
  const builtAt = statSync(prebuild, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (addonSources().every((source) => statSync(source).mtimeMs < builtAt)) return;

  rmSync(prebuild, { force: true });
  try {
    await compileAddon(ADDON_FOLDER);
  } catch (error) {
    // All but the window works without it, and the reason is given when a window is wanted.
    if (!(error instanceof DisplayError)) throw error;
  }
}
