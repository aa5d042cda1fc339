import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../../api/farm';
import { DEFAULT_FPS, JIFFIES_A_SECOND, MAX_FRAMES } from '../../api/formats';
import type { Clock } from '../../api/scenes';
import { realNumber, wholeNumber } from './values';

export interface MotionOptions {
  frames?: number;
  fps?: number;
  turntable?: boolean;
  clip?: string;
  clock?: Pick<Clock, 'first' | 'last'>;
  cyclic?: boolean;
  firstFrame?: number;
  loop?: boolean;
  shard?: Shard;
  /** For a shard: the extension of the output that was named for the whole. */
  tracedFor?: string;
}

export const MAX_SHARDS = 10_000;

function parseClock(text: string): MotionOptions['clock'] {
  const demand = 'a number, or a first and a last such as 0:360';
  const [first, last = first + 1, surplus] = text.split(':').map(realNumber(demand, () => true));
  if (surplus !== undefined) throw new InvalidArgumentError(`Expected ${demand}.`);
  return { first, last };
}

function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MAX_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Expected I/N, such as 1/4, with I from 1 to N and N up to ${MAX_SHARDS}.`);
}

/** What can still be chosen once the frames are traced. */
export function addPlayingOptions(command: Command): void {
  command
    .optionsGroup('Motion:')
    .option(
      '--fps <n>',
      `frames a second (default: the input's own, or ${DEFAULT_FPS})`,
      realNumber(`a speed from 0.01 to ${JIFFIES_A_SECOND}`, (fps) => fps >= 0.01 && fps <= JIFFIES_A_SECOND),
    )
    .option('--no-loop', 'leave out the copies of the first two frames that end an ANIM');
}

export function addMotionOptions(command: Command): void {
  command
    .optionsGroup('Motion:')
    .option('--frames <n>', 'make an animation of so many frames', wholeNumber(1, MAX_FRAMES))
    .option('--turntable', 'take the camera once round the scene')
    .option('--clip <name|index>', "which of a glTF model's animations")
    .option('--clock <first[:last]>', "what POV-Ray's clock runs through (default: 0:1)", parseClock)
    .option('--cyclic', 'stop the clock one frame short, so that the animation loops')
    .option(
      '--first-frame <n>',
      "the first still's number, and POV-Ray's first frame_number",
      wholeNumber(0, 2 ** 30),
    );
  addPlayingOptions(command);
}

export function addShardOption(command: Command): void {
  command
    .optionsGroup('Motion:')
    .addOption(
      new Option('--shard <I/N>', 'trace share I of N of the lines or frames, into a .part file')
        .argParser(parseShard)
        .conflicts('lines'),
    );
}
