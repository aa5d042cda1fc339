// The statements about sampling, depth and time.

import type { Sampling } from '../../scene/scene';
import { BLACK, type Rgb } from '../../scene/vector';
import type { Input } from './input';
import type { Moment, Timeline } from './timeline';

const MAX_SIDE = 32;
const MAX_BOUNCES = 255;
const MAX_FILTER_WIDTH = 64;
const FILTERS = { box: 'box', gauss: 'gauss' } as const;
const FILTER_WIDTHS = { box: 1, gauss: 1.8 };
/** Moving things are placed so many times while the shutter is open. */
const MOMENTS = 64;

export interface Settings {
  background: Rgb;
  bounces: number;
  cutoff: number;
  filtersShadows: boolean;
  side: number;
  jitters: boolean;
  contrast: Rgb;
  filter: 'box' | 'gauss';
  filterWidth?: number;
  startTime: number;
  frameLength: number;
  shutter: number;
  frameCount?: number;
}

export const DEFAULT_SETTINGS: Settings = {
  background: BLACK,
  bounces: 5,
  cutoff: 0.002,
  filtersShadows: true,
  side: 3,
  jitters: true,
  contrast: [0.2, 0.15, 0.3],
  filter: 'box',
  startTime: 0,
  frameLength: 1,
  shutter: 0,
};

const STATEMENTS: Record<string, (input: Input, settings: Settings) => Partial<Settings>> = {
  background: ({ numbers }) => ({ background: numbers.vector('three numbers for the background colour') }),
  maxdepth: ({ numbers }) => ({ bounces: numbers.integer('the depth', 0, MAX_BOUNCES) }),
  cutoff: ({ numbers }) => ({
    cutoff: Math.max(0, Math.min(...numbers.intensity('one number or three for the cutoff'))),
  }),
  shadowtransp: (_, { filtersShadows }) => ({ filtersShadows: !filtersShadows }),
  sample: ({ scanner, numbers }, { jitters }) => ({
    side: numbers.integer('the samples along a side of a pixel', 1, MAX_SIDE),
    jitters: scanner.takesFrom({ jitter: true, nojitter: false }) ?? jitters,
  }),
  contrast: ({ numbers }) => ({ contrast: numbers.vector('three numbers for the contrast') }),
  filter: ({ scanner, numbers }, { filterWidth }) => ({
    filter: scanner.takesFrom(FILTERS) ?? scanner.expected("'box' or 'gauss'"),
    filterWidth: scanner.atNumber()
      ? numbers.checked(
          "the filter's width",
          `from 0 to ${MAX_FILTER_WIDTH}`,
          (width) => width >= 0 && width <= MAX_FILTER_WIDTH,
        )
      : filterWidth,
  }),
  starttime: ({ numbers }) => ({ startTime: numbers.number('the starting time') }),
  framelength: ({ numbers }) => ({ frameLength: numbers.number("a frame's length") }),
  shutter: ({ numbers }) => ({ shutter: numbers.number('the time that the shutter is open') }),
  frames: ({ numbers }) => ({ frameCount: Math.max(1, Math.floor(numbers.number('the number of frames'))) }),
  outfile: ({ scanner }) => {
    scanner.fileName('a file name');
    return {};
  },
  report: ({ scanner, numbers }) => {
    while (scanner.takes('verbose') || scanner.takes('quiet'));
    if (
      scanner.atNumber() &&
      !scanner.text.startsWith('./', scanner.offset) &&
      !scanner.text.startsWith('..', scanner.offset)
    ) {
      numbers.number('how often to report');
    }
    if (scanner.atFileName()) scanner.fileName('a file name');
    return {};
  },
};

/** Returns false if no such statement comes next. */
export function parseSetting(input: Input, settings: Settings): boolean {
  const change = input.scanner.takesFrom(STATEMENTS)?.(input, settings);
  Object.assign(settings, change);
  return change !== undefined;
}

export function samplingOf({
  side,
  jitters,
  contrast,
  filter,
  filterWidth = FILTER_WIDTHS[filter],
}: Settings): Sampling {
  return side === 1
    ? { kind: 'fixed', count: 1 }
    : { kind: 'grid', side, jitters, contrast, filter, filterWidth };
}

/** The start of each equal part of a frame's exposure. */
export function momentsOf(
  { startTime, frameLength, shutter }: Settings,
  frame: number,
  timeline: Timeline,
): Moment[] {
  return Array.from({ length: shutter > 0 ? MOMENTS : 1 }, (_, part) =>
    timeline.at(startTime + frame * frameLength + (shutter * part) / MOMENTS, frame),
  );
}
