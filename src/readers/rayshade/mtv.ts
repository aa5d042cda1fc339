// The pictures of Mark VandeWettering's ray tracer: a line of text with the width and height, then red, green and blue bytes.

import { asBuffer, cutShort } from '../../formats/byte-reader';
import { createFramebuffer } from '../../picture/framebuffer';
import { type RgbaPicture, withAlpha } from '../../picture/rgba';

function headerOf(bytes: Uint8Array): RegExpExecArray | null {
  return /^ *([1-9]\d*)[ \t]+([1-9]\d*)[ \t\r]*\n/.exec(asBuffer(bytes).toString('latin1', 0, 80));
}

export function isMtv(bytes: Uint8Array): boolean {
  return headerOf(bytes) !== null;
}

/** Rayshade puts the file's first row at v = 0, so that is the bottom one here. */
export function decodeMtv(bytes: Uint8Array): RgbaPicture {
  const [header = '', ...sides] = headerOf(bytes) ?? [];
  const [width, height] = sides.map(Number);
  if (!(header.length + width * height * 3 <= bytes.length)) throw cutShort('the MTV picture');
  const picture = createFramebuffer({ width, height });
  for (let row = 0; row < height; row++) {
    const start = header.length + row * width * 3;
    picture.rgb.set(bytes.subarray(start, start + width * 3), (height - 1 - row) * width * 3);
  }
  return withAlpha(picture);
}
