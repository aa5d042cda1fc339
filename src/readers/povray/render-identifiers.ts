// What a scene can ask about the picture that it is read for.
import type { Viewport } from '../../scene/camera';
import type { ReadOptions } from '../reader';
import type { BuiltIns } from './language/grammar';

const DEFAULT_SIZE = { width: 640, height: 480 };

export function viewportOf({ viewport }: ReadOptions): Viewport {
  return viewport ?? DEFAULT_SIZE;
}

export const RENDER_IDENTIFIERS: BuiltIns = {
  // Scenes divide these to find the picture's shape, so they count square pixels.
  image_width: ({ options }) => viewportOf(options).width * (options.viewport?.pixelAspect ?? 1),
  image_height: ({ options }) => viewportOf(options).height,
  clock: () => 0,
  clock_on: () => 0,
  clock_delta: () => 0,
  initial_clock: () => 0,
  final_clock: () => 0,
  frame_number: () => 0,
  initial_frame: () => 0,
  final_frame: () => 0,
};
