// The machine lets the command down. Each fault comes at a set moment, so that no test depends on timing.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandLine } from '../../src/farm/script';
import { CLI, HEADLESS } from '../support/command';
import { eventually, launch, startDesktop } from '../support/desktop';
import { gltf } from '../support/gltf';
import { writePng } from '../support/pictures';
import { need, needPrograms } from '../support/requirements';
import { workspace } from './workspace';

const EARLIER = 'an earlier picture';
const TWO_GB = ['prlimit', `--as=${2 ** 31}`];
const SCENE = `#include "ball.inc"
camera { location -4 * z } light_source { <2, 3, -4> rgb 1 } object { Ball rotate 90 * clock }`;
const BALL = '#declare Ball = sphere { 0, 2 pigment { granite color_map { [0 rgb x] [1 rgb y + z] } } }';

/** Each kind of job: its command, and the file that it saves first. */
const JOBS = {
  'a still': ['s.pov --ham -o out.iff', 'out.iff'],
  'a .tmp strip': ['s.pov -o out.tmp', 'out.tmp'],
  'a .part strip': ['s.pov --lines 0:30 -o out.part', 'out.part'],
  'numbered frames': ['s.pov --frames 2 --ham -o out%d.iff', 'out0.iff'],
  'an ANIM': ['s.pov --frames 2 -o out.anim', 'out.anim'],
  'an ANIM of pictures': ['p0.png p1.png -o out.anim', 'out.anim'],
  'a farm': ['farm s.pov --ham --shards 1 -o out.iff', 'out.iff'],
};
const FARM = 'farm s.pov --ham --size 48x32 --threads 2 --shards 2 -o out.iff';
const ALL = Object.keys(JOBS);
const FOLDED = ['a still', 'numbered frames', 'an ANIM', 'an ANIM of pictures'];
const TRACED = ALL.slice(0, 5);

/** A folder in which the job's output is there already. */
function setUp(context, job) {
  if (job === 'a farm') needPrograms(context, 'parallel');
  const space = workspace();
  const [line, output] = JOBS[job];
  space.write('s.pov', SCENE);
  space.write('ball.inc', BALL);
  space.write(output, EARLIER);
  for (const n of [0, 1]) {
    const rgb = Uint8Array.from({ length: 48 * 32 * 3 }, (_, i) => (i * i) % (251 - n));
    writePng(space.path(`p${n}.png`), { width: 48, height: 32, rgb });
  }
  const before = space.files();
  return {
    ...space,
    output,
    attempt({ under = [], mishap = '', more = '', display = HEADLESS } = {}) {
      needPrograms(context, ...under.slice(0, 1));
      const preload = ['--require', join(import.meta.dirname, 'mishaps.cjs')];
      const words = `${line} --size 48x32 ${more}`.trim().split(' ');
      const [program, ...args] = [...under, process.execPath, ...preload, CLI, ...words];
      const env = { ...display, MISHAP: mishap };
      return spawnSync(program, args, { cwd: space.folder, env, encoding: 'utf8', timeout: 50_000 });
    },
    isUntouched: () => `${space.read(output)}` === EARLIER,
    /** New files, but for those that a later run goes on from. */
    strays: () => space.files().filter((name) => !before.includes(name) && !/\.(part|farm)$/.test(name)),
  };
}

function expectRefusal({ status, stderr }, reason) {
  expect(stderr).toMatch(reason);
  expect(stderr).toMatch(/^(retroray: .*\n)+$/);
  expect(stderr).not.toContain('internal error');
  expect(status).toBe(1);
}

describe('the disk', () => {
  test.for(ALL)('fills up within %s, and the earlier output stays', (job, context) => {
    const { attempt, isUntouched, strays } = setUp(context, job);
    expectRefusal(
      attempt({ under: ['prlimit', '--fsize=400'] }),
      /out\S*: file too large|parallel was ended by SIGXFSZ/,
    );
    expect([isUntouched(), strays()]).toEqual([true, []]);
  });

  test('fills up under the finished lines of a long render, which goes on from them later', (context) => {
    const { attempt, read, run } = setUp(context, 'a still');
    const under = ['prlimit', '--fsize=20000'];
    const more = '--size 96x96 --threads 1';
    expectRefusal(attempt({ under, more, mishap: 'long' }), /out\.iff\.part: file too large/);
    expect(attempt({ more: `${more} --resume` }).stderr).toMatch(/[1-9]\d* lines are taken/);
    run(`s.pov --ham ${more} -o whole.iff`);
    expect(read('out.iff')).toEqual(read('whole.iff'));
  });

  test.for(ALL)('is read-only, and %s is refused', (job, context) => {
    const { attempt, folder, isUntouched } = setUp(context, job);
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
    const asOthers = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'];
    expectRefusal(attempt({ under: process.getuid() === 0 ? asOthers : [] }), /out\S*: permission denied/);
    expect(isUntouched()).toBe(true);
  });

  test('keeps the permissions of a file that is replaced, and a link to it', (context) => {
    const { run, path, isUntouched } = setUp(context, 'a still');
    chmodSync(path('out.iff'), 0o640);
    symlinkSync('out.iff', path('link.iff'));
    run('p0.png -o link.iff');
    expect(lstatSync(path('link.iff')).isSymbolicLink()).toBe(true);
    expect([isUntouched(), statSync(path('out.iff')).mode & 0o777]).toEqual([false, 0o640]);
  });
});

describe('a stream', () => {
  const PRINTERS = [
    '--help',
    'farm --help',
    '--version',
    'palettes',
    'info cones.nff',
    'cones.nff --size 16x16 --stats -o p.png',
  ];
  const closing = (stream, line, folder) => {
    const { child, ended } = launch(process.execPath, [CLI, ...line.split(' ')], {
      cwd: folder,
      env: HEADLESS,
    });
    child[stream].destroy();
    return ended;
  };

  test.for(PRINTERS)('that is closed is no fault of %s', async (line) => {
    expect(await closing('stdout', line, workspace().folder)).toMatchObject({ status: 0, stderr: '' });
  });

  test.for(PRINTERS)('that is full is a fault of %s', (line, context) => {
    need(context, existsSync('/dev/full'), '/dev/full');
    const words = ['-c', '"$@" > /dev/full', 'sh', process.execPath, CLI, ...line.split(' ')];
    const result = spawnSync('sh', words, { cwd: workspace().folder, env: HEADLESS, encoding: 'utf8' });
    expectRefusal(result, /^retroray: standard output: no space left on device\n$/);
  });

  test.for([
    ['ball.dat --size 16x16', 'ball.ilbm'],
    ['ball.dat --size 16x16 --turntable --frames 2', 'ball.anim'],
  ])('of messages that is closed does not stop %s', async ([line, output]) => {
    const { folder, files } = workspace();
    expect((await closing('stderr', line, folder)).status).toBe(0);
    expect(files()).toContain(output);
  });
});

describe('a signal', () => {
  test.for([
    ...[...TRACED, 'a farm'].map((job) => ['parsing', job]),
    ...TRACED.map((job) => ['tracing', job]),
    ...FOLDED.map((job) => ['quantizing', job]),
    ...['an ANIM', 'an ANIM of pictures'].map((job) => ['spooling', job]),
  ])('from Ctrl-C while %s ends %s on the spot', ([moment, job], context) => {
    const { attempt, isUntouched, strays } = setUp(context, job);
    const { signal, stderr } = attempt({
      mishap: `SIGINT ${moment}`,
      more: moment === 'tracing' ? '--threads 2' : '',
    });
    expect([signal, stderr.includes('held'), isUntouched(), strays()]).toEqual(['SIGINT', false, true, []]);
  });

  test.for(['a still', 'a .tmp strip', 'an ANIM'])(
    'from Ctrl-C waits for %s to be in place',
    (job, context) => {
      const { attempt, read, output, strays } = setUp(context, job);
      expect(attempt({ mishap: 'SIGINT writing' }).signal).toBe('SIGINT');
      const saved = read(output);
      expect(strays()).toEqual([]);
      expect(attempt().status).toBe(0);
      expect(saved).toEqual(read(output));
    },
  );

  test.for([...FOLDED, 'a .tmp strip'])(
    'that kills the writing of %s spares the earlier one',
    (job, context) => {
      const { attempt, isUntouched, strays } = setUp(context, job);
      expect(attempt({ mishap: 'SIGKILL writing' }).signal).toBe('SIGKILL');
      expect([isUntouched(), strays()]).toEqual([
        true,
        [expect.stringMatching(/^retroray-\w+\.unfinished$/)],
      ]);
    },
  );
});

test.for(['parsing', 'quantizing'])(
  'Ctrl-C while %s ends a job that has a window on the spot',
  async (moment, context) => {
    const { env } = await startDesktop(context);
    const { attempt, isUntouched } = setUp(context, 'a still');
    const { signal, stderr } = attempt({ mishap: `SIGINT ${moment}`, more: '--show', display: env });
    expect([signal, stderr, isUntouched()]).toEqual(['SIGINT', '', true]);
  },
);

test.for(TRACED)('a worker that dies ends %s', (job, context) => {
  const { attempt, output, isUntouched, strays } = setUp(context, job);
  const result = attempt({ mishap: 'death tracing', more: '--threads 2 --size 8000x4000 --samples 64' });
  expectRefusal(result, /a rendering thread failed/);
  // A strip grows in place once its render has lasted a while.
  expect([isUntouched() || /tmp|part/.test(output), strays()]).toEqual([true, []]);
});

describe('a farm', () => {
  /** The words of a farm of two shards, of which the second first runs these lines of shell. */
  function farmWith({ path }, lines) {
    const start = commandLine([process.execPath, '--require', join(import.meta.dirname, 'mishaps.cjs'), CLI]);
    const script = `#!/bin/sh\ncase "$*" in *2/2*) ${lines};; esac\nexec ${start} "$@"\n`;
    writeFileSync(path('shard.sh'), script, { mode: 0o755 });
    return [...FARM.split(' '), '--program', path('shard.sh')];
  }

  function expectToGoOn({ run, read, isUntouched }) {
    expect(isUntouched()).toBe(true);
    expect(run(FARM).stderr).toContain('1 of 2 shards are already');
    run('s.pov --ham --size 48x32 -o whole.iff');
    expect(read('out.iff')).toEqual(read('whole.iff'));
  }

  test.for(['tracing', 'parsing'])(
    'whose shard is killed while %s names it, and goes on later',
    (moment, context) => {
      const space = setUp(context, 'a farm');
      const said = space.refusal(farmWith(space, `export MISHAP='SIGKILL ${moment}'`));
      expect(said).toMatch(/^(retroray: .*\n)*retroray: shard 2 of 2 did not finish.*\n$/);
      expectToGoOn(space);
    },
  );

  test.for([
    ['SIGINT', 'its terminal'],
    ['SIGINT', 'another program'],
    ['SIGTERM', 'another program'],
    ['SIGHUP', 'its terminal'],
  ])('that gets %s from %s leaves no shard running, and goes on later', async ([signal, sender], context) => {
    needPrograms(context, 'ps');
    const space = setUp(context, 'a farm');
    // This shard would trace for hours.
    const words = farmWith(space, 'echo $$ > shard.pid; set -- "$@" --size 8000x4000 --samples 4096');
    const { child, ended } = launch(process.execPath, [CLI, ...words], {
      cwd: space.folder,
      env: HEADLESS,
      detached: true,
    });
    await eventually(() => expect(`${space.read('shard.pid')}`).toMatch(/\d\n/));
    const shard = `${space.read('shard.pid')}`.trim();
    const isRunning = () => /^[^Z]/.test(`${spawnSync('ps', ['-o', 'stat=', '-p', shard]).stdout}`);
    onTestFinished(() => void (isRunning() && process.kill(Number(shard), 'SIGKILL')));
    expect(isRunning()).toBe(true);

    process.kill(sender === 'its terminal' ? -child.pid : child.pid, signal);
    expect(await ended).toMatchObject({
      signal,
      stderr: expect.stringContaining('stopped; the same command again'),
    });
    await eventually(() => expect(isRunning()).toBe(false));
    expectToGoOn(space);
  });
});

describe("Node's heap", () => {
  const many = (count, item) => Array.from({ length: count }, (_, i) => item(i));
  const module = (code) => `import * as r from 'retroray';\n${code}`;
  const GLUTTONS = {
    'meshes.gltf': () =>
      JSON.stringify(
        gltf(() => ({ meshes: many(50_000, () => ({ primitives: [{ attributes: { POSITION: 0 } }] })) })),
      ),
    'copies.gltf': () =>
      JSON.stringify(
        gltf((store) => {
          const copies = { attributes: { TRANSLATION: store(many(1000, (i) => [i, 0, 0])) } };
          const nodes = many(1000, () => ({ mesh: 0, extensions: { EXT_mesh_gpu_instancing: copies } }));
          return { nodes, extensionsUsed: ['EXT_mesh_gpu_instancing'] };
        }),
      ),
    'materials.obj': () =>
      `v 0 0 0\nv 1 0 0\nv 0 1 0\n${many(200_000, (i) => `usemtl m${i}\nf 1 2 3\n`).join('')}`,
    'endless.mjs': () =>
      module('for (const parts = []; ; ) parts.push(r.sphere().move([0, 0, parts.length]));'),
    'copies.mjs': () => module('r.buildScene(Array(900).fill(r.group(Array(1000).fill(r.sphere()))));'),
    'facets.mjs': () => module('r.grid({ columns: 2000 });'),
    'charts.mjs': () =>
      module(`const texture = await r.loadTexture('p0.png', { repeat: 'facet' });
        r.buildScene(r.grid({ columns: 380 }).with({ texture }));`),
  };

  test.for(Object.keys(GLUTTONS))('is too small for %s, and that is said', (name, context) => {
    const { folder, write, isUntouched } = setUp(context, 'a still');
    write(name, GLUTTONS[name]());
    const words = ['--max-old-space-size=100', CLI, name, '--size', '8x8', '-o', 'out.iff'];
    const result = spawnSync(process.execPath, words, { cwd: folder, env: HEADLESS, encoding: 'utf8' });
    expectRefusal(result, new RegExp(`${name}:.* past the limit of Node's heap, \\d+ MB`));
    expect(isUntouched()).toBe(true);
  });

  test('is not taken for full by parts that a module has thrown away', (context) => {
    const { folder, write } = setUp(context, 'a still');
    const waste = 'for (let i = 0; i < 8; i++) Array.from({ length: 30_000 }, () => r.sphere());';
    write('m.mjs', module(`${waste} export default r.buildScene(r.sphere());`));
    const words = ['--max-old-space-size=100', CLI, 'm.mjs', '--size', '8x8', '-o', 'out.iff'];
    expect(spawnSync(process.execPath, words, { cwd: folder, env: HEADLESS }).status).toBe(0);
  });
});

describe('within 2 GB of addresses', () => {
  test.for(ALL)('%s is the same', (job, context) => {
    const { attempt, read, write, output } = setUp(context, job);
    const limited = attempt({ under: TWO_GB, more: job === 'an ANIM of pictures' ? '' : '--threads 16' });
    expect(limited.status, limited.stderr).toBe(0);
    const saved = read(output);
    write(output, EARLIER);
    attempt();
    expect(saved).toEqual(read(output));
  });

  test('a window shows the picture', async (context) => {
    needPrograms(context, 'prlimit');
    const desktop = await startDesktop(context);
    const [program, ...words] = [...TWO_GB, process.execPath, CLI, 'ball.dat', '--size', '32x32'];
    launch(program, words, { cwd: workspace().folder, env: desktop.env });
    await desktop.findWindow('ball.ilbm');
    await eventually(async () => expect(new Set((await desktop.screenshot()).rgb).size).toBeGreaterThan(50));
  });

  test('a picture that does not fit is refused, and the limit is named', (context) => {
    const { attempt, isUntouched } = setUp(context, 'a still');
    const result = attempt({ under: ['prlimit', `--as=${1.25 * 2 ** 30}`], more: '--size 11000x11000' });
    expectRefusal(result, /needs more memory than is left of the 1280 MB that ulimit -v allows\n/);
    expect(isUntouched()).toBe(true);
  });

  test('Ctrl-C ends the command as it does without a limit', (context) => {
    const { attempt } = setUp(context, 'a still');
    expect(attempt({ under: TWO_GB, mishap: 'SIGINT parsing' }).signal).toBe('SIGINT');
  });
});

test.for(['s.pov', 'p0.png'])("WebAssembly's memory runs out for %s, and that is said", (input, context) => {
  const { folder, isUntouched } = setUp(context, 'a still');
  const words = ['--wasm-max-mem-pages=64', CLI, input, '--size', '1600x1200', '--ham', '-o', 'out.iff'];
  const result = spawnSync(process.execPath, words, { cwd: folder, env: HEADLESS, encoding: 'utf8' });
  expectRefusal(result, /needs more memory than the machine has free/);
  expect(isUntouched()).toBe(true);
});
