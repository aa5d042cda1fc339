// What a scene can ask about the picture that it is read for.
import type { Viewport } from '../../scene/camera';
import type { ReadOptions } from '../reader';
import type { BuiltIns } from './language/grammar';
import type { Parser } from './language/parser';

const DEFAULT_SIZE = { width: 640, height: 480 };

export function viewportOf({ viewport }: ReadOptions): Viewport {
  return viewport ?? DEFAULT_SIZE;
}

export const RENDER_IDENTIFIERS: BuiltIns = {
  // Scenes divide these to find the picture's shape, so they count square pixels.
  image_width: ({ options }) => viewportOf(options).width * (options.viewport?.pixelAspect ?? 1),
  image_height: ({ options }) => viewportOf(options).height,
  ...Object.fromEntries(
    Object.keys(timeOf({})).map((word) => [
      word,
      ({ options, reading }: Parser) => {
        reading.isSteady = false;
        return timeOf(options)[word];
      },
    ]),
  ),
};

/** POV-Ray counts frames from 1. A cyclic animation stops one step short of the last clock value. */
function timeOf({
  frame = 0,
  timing,
  clock = { first: 0, last: 1 },
}: Pick<ReadOptions, 'frame' | 'timing' | 'clock'>): Record<string, number> {
  const count = timing?.count ?? 0;
  const { first, last, isCyclic = false, firstFrame = 1 } = clock;
  const step = count > 1 ? (last - first) / (isCyclic ? count : count - 1) : 0;
  const ofAnimation = (value: number): number => (count > 0 ? value : 0);
  return {
    clock: first + frame * step,
    clock_on: ofAnimation(1),
    clock_delta: step,
    initial_clock: ofAnimation(first),
    final_clock: ofAnimation(last),
    frame_number: ofAnimation(firstFrame + frame),
    initial_frame: ofAnimation(firstFrame),
    final_frame: ofAnimation(firstFrame + count - 1),
  };
}
