import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/package-path';
import { CLI, HEADLESS } from '../support/command';
import { glb, gltf } from '../support/gltf';
import { needPrograms } from '../support/requirements';
import { workspace } from './workspace';

const PAGES = [
  'README.md',
  ...readdirSync(packagePath('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

const SYNOPSIS = /<[a-z.]+>|^retroray palettes {2}/;

/** The lines of a page's shell examples that call retroray, without their remarks. */
function commandsOf(page) {
  const blocks =
    readFileSync(packagePath(page), 'utf8').match(/^```\w*\n.*?^```|^ {4}retroray [^\n]*/gms) ?? [];
  return blocks
    .flatMap((block) => block.split('\n'))
    .map((line) => line.replace(/ +#.*/, '').trim())
    .filter((line) => /(^|\| )retroray /.test(line) && !SYNOPSIS.test(line));
}

const BALL = 'camera { location -4*z } sphere { clock*x, 0.3 pigment { rgb 1 } finish { ambient 1 } }';
const COIN = 'frames 9 screen 16 16 sphere 1 0 0 0 translate (time) 0 0\n';

/** Small stand-ins for the files that the examples suppose a user to have. */
function withUsersFiles() {
  const space = workspace();
  cpSync(packagePath('samples'), space.path('samples'), { recursive: true });
  cpSync(packagePath('samples', 'glass.dat'), space.path('glass.dat'));
  const run = (store) => ({
    name: 'Run',
    samplers: [
      {
        input: store([0, 0.2]),
        output: store([
          [0, 0, 0],
          [1, 0, 0],
        ]),
      },
    ],
    channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
  });
  space.write('fox.glb', glb(gltf((store) => ({ animations: [run(store)] }))));
  for (const name of ['orbit.pov', 'big.pov']) space.write(name, BALL);
  for (const name of ['coin.ray', 'ashtray.ray']) space.write(name, COIN);
  spawnSync('convert', ['-size', '64x48', 'gradient:red-blue', space.path('photo.jpg')]);
  space.run('ball.dat --no-lace --colors 4 -o art.iff');
  return space;
}

test.for(PAGES.filter((page) => commandsOf(page).length > 0))(
  'the commands of %s work',
  { timeout: 240_000 },
  (page, context) => {
    needPrograms(context, 'convert');
    const { folder } = withUsersFiles();
    for (const command of commandsOf(page)) {
      // The hosts and the cluster of the farm's examples are made up.
      const line = command.startsWith('retroray farm') ? `${command} --dry-run` : command;
      const watches = command.includes('--watch');
      const script = `retroray() { ${watches ? 'timeout 8' : ''} "$NODE" "$CLI" "$@"; }; ${line.replace('OPTIONS', '--colors 16')}`;
      const { status, stderr } = spawnSync('bash', ['-c', script], {
        cwd: folder,
        env: { ...HEADLESS, NODE: process.execPath, CLI },
        encoding: 'utf8',
      });
      if (watches) expect(stderr, command).toContain('watching for changes');
      else if (/ show (?!.*--screenshot)|--explore/.test(command)) expect(stderr, command).toMatch(/display/);
      else expect(status, `${command}\n${stderr}`).toBe(0);
    }
  },
);

test('a mistyped option gets a suggestion', () => {
  expect(workspace().refusal('ball.dat --turntabel')).toContain('Did you mean --turntable?');
});
