// Everything here works on a scratch copy of the working tree, so the checkout's own dist/ is left alone.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, type TestContext, test } from 'vitest';
import { packagePath } from '../src/package-path';
import { HEADLESS, scratchFolder } from './support/command';
import { eventually, launch, shownShare, startDesktop } from './support/desktop';
import { examplesOf } from './support/doc-examples';
import { readPng } from './support/pictures';
import { hasProgram, needPrograms } from './support/requirements';

const TIMEOUT_MS = 300_000;
const NOT_SOURCE = [
  '.git',
  'node_modules',
  'dist',
  'build',
  'native-bindings/build',
  'native-bindings/prebuilds',
];

const workspace = mkdtempSync(join(tmpdir(), 'retroray-install-'));
const clone = join(workspace, 'clone');
const repository = join(workspace, 'repository');
let tarball: { filename: string; files: { path: string }[] };
let firstStart: { stderr: string };

function run(folder: string, program: string, ...args: string[]) {
  const env = {
    // A git hook that runs the tests must not lend its repository to ours.
    ...Object.fromEntries(
      Object.entries(HEADLESS).filter(([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name)),
    ),
    NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    npm_config_allow_git: 'all',
  };
  return promisify(execFile)(program, args, { cwd: folder, env });
}

function copyWorkingTree(to: string): void {
  const isSource = (path: string) =>
    !NOT_SOURCE.includes(relative(packagePath(), path)) && !/glass\.ilbm$/.test(path);
  cpSync(packagePath(), to, { recursive: true, filter: isSource });
}

beforeAll(async () => {
  copyWorkingTree(clone);
  firstStart = await run(clone, 'npm', 'start');
  [tarball] = JSON.parse((await run(clone, 'npm', 'pack', '--json')).stdout);

  if (!hasProgram('git')) return;
  copyWorkingTree(repository);
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
}, TIMEOUT_MS);

afterAll(() => rmSync(workspace, { recursive: true, force: true }));

/** Installs into an empty folder, which is the prefix of a global install or else a project. */
async function install(source: string, isGlobal: boolean) {
  const folder = scratchFolder();
  if (isGlobal) {
    await run(folder, 'npm', 'install', '--global', '--prefix', folder, source);
    return { folder, command: join(folder, 'bin/retroray'), root: join(folder, 'lib/node_modules/retroray') };
  }
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', source);
  return {
    folder,
    command: join(folder, 'node_modules/.bin/retroray'),
    root: join(folder, 'node_modules/retroray'),
  };
}

async function expectMainJobWorks(context: TestContext, source: string, isGlobal: boolean): Promise<void> {
  needPrograms(context, 'ffmpeg');
  const desktop = await startDesktop(context, { width: 1024, height: 768 });
  const { command, root } = await install(source, isGlobal);
  const folder = scratchFolder();
  const env = { ...desktop.env, XDG_CACHE_HOME: join(folder, 'cache') };
  const job = launch(command, [join(root, 'samples/glass.dat'), '--ham', '--lace'], { cwd: folder, env });

  await eventually(() => expect(readdirSync(folder), job.output.stderr).toContain('glass.ilbm'));
  await run(folder, 'ffmpeg', '-i', 'glass.ilbm', '-pix_fmt', 'rgb24', 'saved.png');
  const saved = readPng(join(folder, 'saved.png'));
  expect(saved).toMatchObject({ width: 320, height: 400 });
  await desktop.findWindow('glass.ilbm');
  // From the 1084 to the monitor that shows exact pixels.
  await desktop.xdotool('key', 'm');
  const area = { x: 0, y: 6, width: 1024, height: 756 };
  await eventually(async () =>
    expect(shownShare(await desktop.screenshot(), saved, area), job.output.stderr).toBe(1),
  );

  await desktop.click();
  expect(await job.ended).toMatchObject({ status: 0 });
  expect(existsSync(env.XDG_CACHE_HOME), 'the packed addon serves, so none is compiled').toBe(false);

  cpSync(join(root, 'samples/lamp.mjs'), join(folder, 'lamp.mjs'));
  await run(folder, command, 'lamp.mjs', '--size', '32x24', '-o', 'lamp.png');
  expect(readPng(join(folder, 'lamp.png')), 'a module with no node_modules finds retroray').toMatchObject({
    width: 32,
  });
}

describe('a fresh clone', () => {
  test('npm start sets everything up, and with no display saves the picture and says why', () => {
    expect(readFileSync(join(clone, 'glass.ilbm'), 'latin1')).toMatch(/^FORM....ILBM/s);
    expect(firstStart.stderr).toContain('cannot open a window');
  });

  test('is built again only after a source changes', { timeout: TIMEOUT_MS }, async () => {
    const builtAt = () => statSync(join(clone, 'dist/cli.cjs')).mtimeMs;
    const before = builtAt();
    await run(clone, 'npm', 'run', 'prepare');
    expect(builtAt()).toBe(before);
    writeFileSync(join(clone, 'src/index.ts'), '\n', { flag: 'a' });
    await run(clone, 'npm', 'run', 'prepare');
    expect(builtAt()).toBeGreaterThan(before);
  });
});

describe('the package', () => {
  test('holds only what users need', () => {
    const wanted = [
      /^(package\.json|LICENSE|README\.md|CHANGELOG\.md)$/,
      /^(docs|include|samples|palettes)\//,
      /^dist\/([^/]+\.(cjs|wasm|bin|txt)|node-api\/.*\.h|types\/(.*\.d\.ts|package\.json))$/,
      /^native-bindings\/(binding\.gyp|src\/.*\.[ch]|prebuilds\/.*\.node)$/,
    ];
    expect(tarball.files.filter(({ path }) => !wanted.some((pattern) => pattern.test(path)))).toEqual([]);
  });

  test('carries the licences of the libraries in it, and not those of the build tools', async () => {
    const { root } = await install(join(clone, tarball.filename), false);
    const licenses = readFileSync(join(root, 'dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
    for (const file of ['commander/LICENSE', 'node-gyp-build/LICENSE', 'node-api-headers/LICENSE']) {
      expect(licenses).toContain(readFileSync(packagePath('node_modules', file), 'utf8').trim());
    }
    expect(licenses).not.toContain('vitest');
  });

  test.for(['mts', 'cts'])('serves a typed .%s module as a library', async (extension) => {
    const { folder } = await install(join(clone, tarball.filename), false);
    const program = `
      import { type Screen, scanOut } from 'retroray';
      const rgb = Uint8Array.of(1, 2, 3);
      const screen: Screen = { width: 1, height: 1, mode: { machine: 'mac' }, encoding: 'direct', depth: 24, rgb };
      // @ts-expect-error The types are real ones, not "any".
      const width: string = scanOut(screen).width;
      console.log(width);`;
    writeFileSync(join(folder, `use.${extension}`), program);
    const tsc = packagePath('node_modules/typescript/bin/tsc');
    await run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', `use.${extension}`);
    expect(
      (await run(folder, process.execPath, `use.${extension.replace('t', 'j')}`)).stdout.trim(),
    ).toContain('1');
    if (extension === 'cts') return;

    const example = examplesOf('library.md').find(({ language }) => language === 'ts');
    const subpaths = readdirSync(packagePath('src/api')).map(
      (file, i) => `export * as api${i} from 'retroray/${basename(file, '.ts')}';`,
    );
    writeFileSync(join(folder, 'example.mts'), [example.code, ...subpaths].join('\n'));
    await run(folder, process.execPath, tsc, '--strict', '--module', 'nodenext', 'example.mts');
    await run(folder, process.execPath, 'example.mjs');
    expect(readFileSync(join(folder, 'ball.ilbm'), 'latin1')).toMatch(/^FORM....ILBM/s);
  });
});

describe.for([
  ['globally', true],
  ['locally', false],
] as const)('installed %s, the main job saves its picture and shows it until a click', ([, isGlobal]) => {
  test('from npm pack', { timeout: TIMEOUT_MS }, async (context) => {
    await expectMainJobWorks(context, join(clone, tarball.filename), isGlobal);
  });

  test('from a git URL', { timeout: TIMEOUT_MS }, async (context) => {
    needPrograms(context, 'git');
    await expectMainJobWorks(context, `git+${pathToFileURL(repository)}`, isGlobal);
  });
});
