import { createFramebuffer, type Framebuffer, type Size } from '../picture/framebuffer';
import { appearanceOf, type Showable, signalOf } from './appearance';
import { fitInside } from './layout';
import type { Look } from './look';
import type { Field } from './monitor/beam';
import { Painter } from './monitor/painter';

/** Large enough for a 1084's lines and mask to show. */
const WANTED: Size = { width: 1280, height: 960 };
const LARGEST: Size = { width: 4096, height: 4096 };

/** The monitor's picture, true to shape. Without a size it has no border, and all its lines are equally tall. */
export function screenshot(
  picture: Showable,
  look: Look = {},
  size?: Size,
  field: Field = 'woven',
): Framebuffer {
  const appearance = appearanceOf(picture, look);
  const result = createFramebuffer(size ?? naturalSize(appearance.shape));
  const painter = new Painter(appearance, result);
  painter.load(signalOf(picture));
  painter.paint(field);

  const { rgb } = result;
  const words = new Uint32Array(painter.pixels.buffer, painter.pixels.byteOffset, rgb.length / 3);
  for (let i = 0; i < words.length; i++) {
    rgb[i * 3] = words[i] >> 16;
    rgb[i * 3 + 1] = words[i] >> 8;
    rgb[i * 3 + 2] = words[i];
  }
  return result;
}

function naturalSize(shape: Size): Size {
  const scale = Math.ceil(Math.min(WANTED.width / shape.width, WANTED.height / shape.height));
  const size = { width: Math.max(1, Math.round(shape.width * scale)), height: shape.height * scale };
  return size.width > LARGEST.width || size.height > LARGEST.height ? fitInside(shape, LARGEST) : size;
}
