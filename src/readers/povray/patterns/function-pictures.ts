import { checkPictureSize } from '../../../picture/framebuffer';
import { LimitError } from '../../../runtime/errors';
import type { Raster } from '../../../scene/layered/image';
import { compiled } from '../functions/calculate';
import { readFunction } from '../functions/read-function';
import type { Parser } from '../language/parser';

/** Each takes up to 40 bytes on its way into the tracer. */
const MAX_PIXELS = 2 ** 25;

/** From after the word `function`: a size, and a number or a colour to sample over the unit square. */
export function readFunctionPicture(parser: Parser): Raster {
  const width = Math.round(parser.float());
  parser.comma();
  const height = Math.round(parser.float());
  if (!(width >= 2 && height >= 2)) parser.fail("a function's picture must be at least 2 by 2");
  checkPictureSize({ width, height });
  if (width * height > MAX_PIXELS)
    throw new LimitError(`${parser.place}: a function's picture is past the limit of ${MAX_PIXELS} pixels`);
  const { components } = readFunction(parser);
  const isGrey = components.length === 1;
  if (components[0].parameterCount !== 3 || !(isGrey || components.length === 5))
    parser.fail('this function must give a number or a colour for x, y and z');

  const [red, green, blue, , transmit] = components.map((formula) =>
    compiled(parser, formula, width * height),
  );
  const samples = new Uint16Array(4 * width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at += 4) {
      const x = column / (width - 1);
      const y = row / (height - 1);
      samples[at] = sampleOf(red(x, y, 0));
      samples[at + 1] = isGrey ? samples[at] : sampleOf(green(x, y, 0));
      samples[at + 2] = isGrey ? samples[at] : sampleOf(blue(x, y, 0));
      samples[at + 3] = sampleOf(isGrey ? 1 : 1 - transmit(x, y, 0));
    }
  }
  return { width, height, samples, isGrey, isUntagged: true };
}

function sampleOf(level: number): number {
  return Math.min(Math.max(level, 0), 1) * 65535;
}
