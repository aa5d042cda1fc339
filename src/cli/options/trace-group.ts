import { type Command, InvalidArgumentError, Option } from 'commander';
import { type RasterSettings, RENDERERS, type TraceSettings } from '../../api/scenes';
import type { LineRange } from '../../api/screens';
import { collect, parseDefinitions, parseLines, realNumber, wholeNumber } from './values';

export interface TraceOptions extends Pick<RasterSettings, 'renderer' | 'smooth'> {
  explore?: boolean;
  samples?: number;
  antialias?: TraceSettings['antialias'];
  depth?: number;
  cutoff?: number;
  seed?: number;
  twoSided?: boolean;
  include?: string[];
  define?: string[];
  povVersion?: number;
  frame?: number;
  eye?: 'left' | 'right';
  threads?: number;
  time?: number;
  lines?: LineRange;
  resume?: boolean;
  stats?: boolean;
}

/** The options that change what is rendered, and so what a .part file records. Defaults are left undefined. */
export function traceSettingsOf(options: TraceOptions): TraceSettings & RasterSettings {
  const { samples, antialias, depth, cutoff, seed, twoSided, smooth } = options;
  const renderer = options.renderer === 'trace' ? undefined : options.renderer;
  return { samples, antialias, depth, cutoff, seed, twoSided, renderer, smooth };
}

function parseSmoothing(text: string): RasterSettings['smooth'] {
  if (text === 'edges' || text === 'all') return text;
  const [x, y, width, height] =
    /^(\d{1,5}),(\d{1,5}),(\d{1,5})[x,](\d{1,5})$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (!(width > 0 && height > 0))
    throw new InvalidArgumentError('Expected edges, all, or a rectangle such as 40,20,160x100.');
  return { x, y, width, height };
}

export function addTraceOptions(command: Command): void {
  command
    .optionsGroup('Render:')
    .addOption(new Option('--renderer <name>', 'default: trace').choices(RENDERERS))
    .addOption(
      new Option('--smooth [where]', 'a 3x3 blur, for all but the tracer: edges, all, or X,Y,WxH')
        .preset('edges')
        .argParser(parseSmoothing),
    )
    .addOption(
      new Option('--explore', 'orbit and zoom with the mouse; traces when it rests').conflicts([
        'watch',
        'lines',
        'resume',
        'shard',
      ]),
    )
    .option('--samples <n>', "rays a pixel; 1 is the pixel's centre", wholeNumber(1, 65536))
    .option(
      '--antialias <contrast>',
      'more rays where neighbours differ by this much (0 to 1), or off',
      (text) =>
        text === 'off'
          ? text
          : realNumber('off, or a number from 0 to 1', (level) => level >= 0 && level <= 1)(text),
    )
    .option('--depth <n>', 'the most rays in a path; the eye ray counts as 1', wholeNumber(1, 256))
    .option(
      '--cutoff <weight>',
      'rays that weigh less are not traced',
      realNumber('a number from 0 to 1', (weight) => weight >= 0 && weight <= 1),
    )
    .option('--seed <n>', 'another set of random numbers', wholeNumber(0, 2 ** 32 - 1))
    .option('--two-sided', 'show both sides of every shape')
    .option('-I, --include <dir>', 'another folder to look in for the files that a scene names', collect)
    .option(
      '-D, --define <name=value>',
      'a name for the scene to use: a macro or a declared number',
      parseDefinitions,
    )
    .option(
      '--pov-version <n>',
      'the language of a POV-Ray scene that has no #version',
      realNumber('a version from 1 to 3.8', (version) => version >= 1 && version <= 3.8),
    )
    .option('--frame <n>', 'which frame of an animated scene, from 0', wholeNumber(0, 2 ** 31 - 1))
    .addOption(
      new Option('--eye <side>', "one picture of a Rayshade scene's stereo pair").choices(['left', 'right']),
    )
    .option('--threads <n>', 'default: one for each core', wholeNumber(1, 256))
    .option(
      '--time <seconds>',
      'guess some pixels if tracing would take longer',
      realNumber('a number of seconds above 0', (seconds) => seconds > 0),
    )
    .option('--lines <A:B>', 'trace only lines A to B-1', parseLines)
    .option('--resume', 'trace only the lines that an interrupted render left')
    .option('--stats', 'print ray counts and times as JSON');
}
