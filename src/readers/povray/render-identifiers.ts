// What a scene can ask about the picture that it is read for.
import type { Viewport } from '../../scene/camera';
import type { ReadOptions } from '../reader';
import type { BuiltIns } from './language/grammar';

const DEFAULT_SIZE = { width: 640, height: 480 };

export function viewportOf({ viewport }: ReadOptions): Viewport {
  return viewport ?? DEFAULT_SIZE;
}

/** Where a picture stands in its animation. A still has a count of 0. */
interface Time {
  frame: number;
  count: number;
  first: number;
  last: number;
  firstFrame: number;
  step: number;
}

/** POV-Ray counts frames from 1. A cyclic animation stops one step short of the last clock value. */
function timeOf({ frame = 0, timing, clock = { first: 0, last: 1 } }: ReadOptions): Time {
  const count = timing?.count ?? 0;
  const { first, last, isCyclic = false, firstFrame = 1 } = clock;
  const step = count > 1 ? (last - first) / (isCyclic ? count : count - 1) : 0;
  return { frame, count, first, last, firstFrame, step };
}

const ofTime =
  (pick: (time: Time) => number): BuiltIns[string] =>
  ({ options, reading }) => {
    reading.isSteady = false;
    return pick(timeOf(options));
  };
const ofAnimation = (pick: (time: Time) => number): BuiltIns[string] =>
  ofTime((time) => (time.count > 0 ? pick(time) : 0));

export const RENDER_IDENTIFIERS: BuiltIns = {
  // Scenes divide these to find the picture's shape, so they count square pixels.
  image_width: ({ options }) => viewportOf(options).width * (options.viewport?.pixelAspect ?? 1),
  image_height: ({ options }) => viewportOf(options).height,
  clock: ofTime(({ first, frame, step }) => first + frame * step),
  clock_delta: ofTime(({ step }) => step),
  clock_on: ofAnimation(() => 1),
  initial_clock: ofAnimation(({ first }) => first),
  final_clock: ofAnimation(({ last }) => last),
  frame_number: ofAnimation(({ firstFrame, frame }) => firstFrame + frame),
  initial_frame: ofAnimation(({ firstFrame }) => firstFrame),
  final_frame: ofAnimation(({ firstFrame, count }) => firstFrame + count - 1),
};
