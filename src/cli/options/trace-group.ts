import { type Command, Option } from 'commander';
import type { LineRange } from '../../picture/line-range';
import { collect, parseDefinitions, parseLines, realNumber, wholeNumber } from './values';

export interface TraceOptions {
  samples?: number;
  depth?: number;
  cutoff?: number;
  seed?: number;
  twoSided?: boolean;
  include?: string[];
  define?: string[];
  frame?: number;
  eye?: 'left' | 'right';
  threads?: number;
  time?: number;
  lines?: LineRange;
  resume?: boolean;
  stats?: boolean;
}

export function addTraceOptions(command: Command): void {
  command
    .optionsGroup('Render:')
    .option('--samples <n>', "rays a pixel; 1 is the pixel's centre", wholeNumber(1, 65536))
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
