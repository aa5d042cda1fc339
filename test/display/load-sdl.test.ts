import { appendFileSync, cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { prebuildPath } from '../../src/display/compile-addon';
import { packagePath } from '../../src/package-path';
import { HEADLESS, scratchFolder } from '../support/command';
import { needSdl } from '../support/desktop';
import { refusal } from './viewer';

/** Only a working addon and library get as far as naming the driver. */
const LOADED = 'dummy video driver';

beforeEach(needSdl);

/** A copy of the package without its prebuild, and a user with an empty cache. */
function packageWithoutAddon() {
  const root = scratchFolder();
  for (const part of ['package.json', 'src', 'native-bindings/src', 'dist']) {
    cpSync(packagePath(part), join(root, part), { recursive: true });
  }
  symlinkSync(packagePath('node_modules'), join(root, 'node_modules'));
  const cache = join(root, 'cache');
  const env = { ...HEADLESS, SDL_VIDEODRIVER: 'dummy', XDG_CACHE_HOME: cache };
  return { root, cache, env, noCompiler: { ...env, PATH: join(root, 'bin') } };
}

test('the prebuild needs no compiler', async () => {
  expect(await refusal(packageWithoutAddon().noCompiler)).toMatch(LOADED);
});

test('without a prebuild the addon is compiled into the cache, once for each version of its source', async () => {
  const { root, cache, env, noCompiler } = packageWithoutAddon();
  expect(await refusal(env, root)).toMatch(LOADED);
  expect(readdirSync(join(cache, 'retroray'))).toHaveLength(1);
  expect(await refusal(noCompiler, root)).toMatch(LOADED);

  appendFileSync(join(root, 'native-bindings/src/addon.h'), '\n');
  expect(await refusal(noCompiler, root)).toMatch(/^DisplayError: .*there is no cc; install a C compiler/);
});

test('a prebuild that does not load is passed over', async () => {
  const { root, env } = packageWithoutAddon();
  const prebuild = prebuildPath(join(root, 'native-bindings'));
  mkdirSync(dirname(prebuild), { recursive: true });
  writeFileSync(prebuild, 'for another system');
  expect(await refusal(env, root)).toMatch(LOADED);
});

test("a compiler's failure and a cache that cannot be written each take one line", async () => {
  const { root, env } = packageWithoutAddon();
  appendFileSync(join(root, 'native-bindings/src/addon.h'), '#error unsupported\n');
  expect(await refusal(env, root)).toMatch(/^DisplayError: .*cc failed \(.*unsupported/);
  const fileAsCache = { ...env, XDG_CACHE_HOME: join(root, 'package.json') };
  expect(await refusal(fileAsCache, root)).toMatch(/^DisplayError: .*nowhere to be built/);
});

test.for(['libSDL2-absent.so', 'libm.so.6'])(
  'with %s for SDL2 the error says what to install',
  async (name) => {
    const env = { ...HEADLESS, SDL_VIDEODRIVER: 'dummy', RETRORAY_SDL2: name };
    expect(await refusal(env)).toMatch(/^DisplayError: .*SDL2 does not load .*libsdl2-2\.0-0/);
  },
);
