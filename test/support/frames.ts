// Frames for the tests of animation.
import { createFramebuffer, type Framebuffer, type Size } from '../../src/picture/framebuffer';
import { run } from './decoders';

export interface Ball {
  x: number;
  y: number;
  radius: number;
}

/** Smooth shading that needs a dither, with a red ball over it. */
export function ballFrame({ width, height }: Size, ball?: Ball): Framebuffer {
  const picture = createFramebuffer({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const offset = ball ? Math.hypot(x - ball.x, y - ball.y) / ball.radius : 1;
      const behind = [40 + (90 * x) / width, 70 + (120 * y) / height, 150 + 60 * Math.sin(x / 23 + y / 31)];
      picture.rgb.set(offset < 1 ? [250 - 110 * offset, 90 - 80 * offset, 20] : behind, (y * width + x) * 3);
    }
  }
  return picture;
}

/** The red, green and blue of all the frames that ffmpeg finds, end to end. */
export function ffmpegFrames(path: string): Buffer {
  return run('ffmpeg', [
    '-v',
    'error',
    '-i',
    path,
    '-vsync',
    '0',
    '-pix_fmt',
    'rgb24',
    '-f',
    'rawvideo',
    '-',
  ]);
}

/** A Rayshade scene of 6 frames. */
export const ROLLING = `eyep 0 -14 5  lookp 0 0 1.5  background .3 .45 .8  sample 2
frames 6
light 1 extended 1 -6 -8 12
plane diffuse .7 .6 .4  0 0 0  0 0 1
sphere diffuse .2 .3 .8  2  2 4 2
sphere diffuse .9 .2 .1  1  0 0 1  translate (time - 3) 0 0
`;
