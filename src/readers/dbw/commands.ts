import { areParallel, length } from '../../scene/vector';
import type { Fields } from './fields';
import type { Script, Veins } from './script';

interface Command {
  name: string;
  read: (fields: Fields, script: Script) => void;
}

const MAX_BATCH_SIZE = 4096;
/** Level 12 is four million triangles. */
const MAX_FRACTAL_LEVEL = 12;

function setting<Key extends keyof Script>(
  name: string,
  key: Key,
  read: (fields: Fields) => Script[Key],
): Command {
  return {
    name,
    read: (fields, script) => {
      script[key] = read(fields);
    },
  };
}

type Table = { [Key in keyof Script]-?: Script[Key] extends unknown[] ? Key : never }[keyof Script];

function entry<Key extends Table>(
  name: string,
  table: Key,
  read: (fields: Fields, script: Script) => Script[Key][number],
): Command {
  return { name, read: (fields, script) => (script[table] as unknown[]).push(read(fields, script)) };
}

/** Every command that takes numbers. Fields are read in the order in which they are written here. */
export const COMMANDS: Record<string, Command> = {
  D: setting('picture size', 'size', (f) => ({
    width: f.integer('width', 1),
    height: f.integer('height', 1),
  })),
  '&': setting('line range', 'strip', (f) => {
    const first = f.integer('first line');
    return { first: Math.max(first, 0), end: f.integer('last line', Math.max(first, 0) + 1) };
  }),
  R: setting('time budget', 'hours', (f) => f.checked('hours', '0 or more', (hours) => hours >= 0)),
  N: setting('air', 'airIndex', (f) => f.real('refractive index')),
  Z: setting('effort map', 'showsEffort', (f) => f.integer('flag') !== 0),
  a: setting('ambient light', 'ambientFactor', (f) => f.real('factor')),
  A: setting('antialiasing', 'antialias', (f) => ({
    count: f.integer('ray count', 1, MAX_BATCH_SIZE),
    threshold: f.real('threshold'),
  })),
  F: setting('lens', 'lens', (f) => ({ aperture: f.real('aperture'), focus: f.real('focus distance') })),
  M: setting('interreflection', 'gather', (f) => {
    const count = f.integer('ray count', 0);
    return {
      count,
      numerator: f.integer('numerator', 0),
      denominator: f.integer('denominator', count > 0 ? 1 : 0),
    };
  }),
  b: setting('background', 'background', (f) => f.color()),
  H: setting('haze', 'haze', (f) => ({ color: f.color(), distance: f.nonZero('distance') })),
  e: setting('eye', 'eye', (f) => {
    const eye = { position: f.vector('position'), view: f.vector('view vector'), up: f.vector('up vector') };
    if (areParallel(eye.view, eye.up))
      f.fail("the eye's view and up vectors must have length and not be parallel");
    return eye;
  }),

  l: entry('directional light', 'lights', (f) => {
    const light = { kind: 'directional', color: f.color(), direction: f.vector('direction') } as const;
    if (length(light.direction) === 0) f.fail("the light's direction has no length");
    return light;
  }),
  L: entry('spherical light', 'lights', (f) => ({
    kind: 'point',
    color: f.color(),
    position: f.vector('centre'),
    reach: Math.abs(f.real('reach')),
    radius: f.real('radius'),
  })),

  w: entry('wave', 'waves', (f) => ({
    center: f.vector('centre'),
    wavelength: f.nonZero('wavelength'),
    amplitude: f.real('amplitude'),
    damping: f.checked('damping', '0 or more', (damping) => damping >= 0),
    phase: f.real('phase'),
  })),
  g: entry('blend', 'blends', (f) => ({ color: f.color(), start: f.real('start'), range: f.real('range') })),
  n: entry('snow', 'snows', (f) => ({
    start: f.real('start'),
    range: f.real('range'),
    factor: f.real('factor'),
    threshold: f.real('threshold'),
  })),
  p: entry('pebble', 'pebbles', (f) => ({ scale: f.real('scale'), zoom: f.real('zoom') })),
  k: entry('checker', 'checkers', (f) => {
    const checker = { color: f.color(), cellSize: f.vector('cell size') };
    f.skipUnused(3);
    return checker;
  }),
  m: entry('marble', 'marbles', (f) => readVeins(f, { color: f.color(), strength: 1 })),
  d: entry('wood', 'woods', (f) => readVeins(f, { color: f.color(), strength: f.real('strength') })),
  f: entry('fractal', 'fractals', (f) => ({
    level: f.integer('level', 1, MAX_FRACTAL_LEVEL),
    roughness: f.vector('scale'),
    texture: f.integer('texture number'),
  })),

  s: entry('sphere', 'bodies', (f) => ({
    kind: 'sphere',
    offset: f.offset,
    surface: f.surface(),
    center: f.vector('centre'),
    radius: Math.abs(f.real('radius')),
  })),
  t: flatShape('triangle'),
  q: flatShape('parallelogram'),
  r: entry('ring', 'bodies', (f) => ({
    kind: 'ring',
    offset: f.offset,
    surface: f.surface(),
    center: f.vector('centre'),
    u: f.vector('first vector'),
    v: f.vector('second vector'),
    inner: Math.abs(f.real('inner radius')),
    outer: Math.abs(f.real('outer radius')),
  })),
  x: entry('fractal triangle', 'bodies', (f, script) => ({
    kind: 'fractal',
    offset: f.offset,
    surface: f.surface(),
    corners: [f.vector('first corner'), f.vector('second corner'), f.vector('third corner')],
    waveCount: script.waves.length,
  })),
};

function flatShape(kind: 'triangle' | 'parallelogram'): Command {
  return entry(kind, 'bodies', (f) => ({
    kind,
    offset: f.offset,
    surface: f.surface(),
    corner: f.vector('corner'),
    u: f.vector('first edge'),
    v: f.vector('second edge'),
  }));
}

function readVeins(f: Fields, start: Pick<Veins, 'color' | 'strength'>): Veins {
  return {
    ...start,
    frequency: f.real('scale'),
    turbulence: f.real('turbulence'),
    squeeze: f.integer('squeeze'),
  };
}
