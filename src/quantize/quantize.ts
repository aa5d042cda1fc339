import { checkPictureSize, type Framebuffer } from '../picture/framebuffer';
import { OptionError } from '../runtime/errors';
import type { DirectScreen, Screen } from '../screen/screen';
import { choosePalette } from './choose-palette';
import { type Color, codesOf, colorsFromBytes } from './color';
import { PictureEncoder } from './dithers';
import { fitsLevels, showsExactly } from './exact-fit';
import { attainablePicture, seenFromStored, storedFromSeen, storedPalette } from './gamma';
import type { Progress, QuantizeOptions } from './options';
import { exactSlices, searchSlices } from './slices';
import { resolveTarget, type Target } from './target';
import { Workspace } from './workspace';

/**
 * Folds an sRGB picture into what a screen can hold. The same input always gives the same bytes, and a picture
 * that already fits the screen comes through exactly, whatever the dither.
 *
 * @example quantize(picture, { mode: DEFAULT_AMIGA_MODE, colors: { kind: 'ham', depth: 6 } })
 */
export function quantize(picture: Framebuffer, options: QuantizeOptions): Screen {
  const target = resolveTarget(options, picture.width);
  const { encoding, depth, registerBits, slices } = target;
  const { width, height } = checked(picture);
  const { mode, onProgress = () => {} } = options;
  if (encoding === 'direct')
    return { mode, width, height, encoding, ...directPixels(picture, target, onProgress) };

  const source = attainablePicture(picture, target);
  const workspace = new Workspace(target, [source]);
  // Only the slower palette searches report; the encoder's share is whatever they leave.
  let paletteShare = 0;
  const { palettes, isExact } = planRegisters(workspace, source, (done) => {
    paletteShare = done * 0.7;
    onProgress(paletteShare);
  });
  const sliceOf = (y: number): number => Math.min(palettes.length - 1, Math.floor(y / (slices?.lines ?? 1)));
  const encoder = new PictureEncoder(
    workspace,
    source,
    (y) => palettes[sliceOf(y)],
    (done) => onProgress(1 - (1 - done) * (1 - paletteShare)),
  );
  encoder.encode(isExact ? 'none' : target.dither);

  const codes = codesOf(workspace.shown(width * height));
  workspace.release();
  const stored = palettes.map((palette) => storedPalette(palette, target));
  const screen = { mode, width, height, encoding, depth, codes, registerBits, palette: stored[0] };
  if (!slices) return { ...screen, palette: target.shared ?? screen.palette };
  return { ...screen, linePalettes: Array.from({ length: height }, (_, y) => stored[sliceOf(y)]) };
}

/**
 * One palette for several pictures, as stored bytes. Pass it to `quantize` as `palette`, with the same options.
 * The pictures are gone through up to three times, and only one is needed at a time.
 */
export function fitPalette(pictures: Iterable<Framebuffer>, options: QuantizeOptions): Uint8Array {
  const target = resolveTarget(options);
  const sizes = Array.from(pictures, (picture) => ({
    width: checked(picture).width,
    height: picture.height,
  }));
  if (sizes.length === 0) throw new OptionError('a palette needs at least one picture to be fitted to');
  if (target.encoding === 'direct') return new Uint8Array();
  const sources = {
    *[Symbol.iterator](): Generator<Framebuffer> {
      for (const picture of pictures) yield attainablePicture(picture, target);
    },
  };
  const workspace = new Workspace(target, sizes);
  const palette = choosePalette(workspace, sources, options.onProgress ?? (() => {}));
  workspace.release();
  options.onProgress?.(1);
  return storedPalette(palette, target);
}

function checked(picture: Framebuffer): Framebuffer {
  if (!picture?.rgb)
    throw new OptionError('only a picture can be quantized, such as the `picture` that render() gives');
  const { width, height, rgb } = picture;
  checkPictureSize(picture);
  if (
    ![width, height].every((side) => Number.isInteger(side) && side > 0) ||
    rgb.length !== width * height * 3
  ) {
    throw new OptionError(
      `${rgb.length} bytes do not make a ${width}x${height} picture with at least one pixel`,
    );
  }
  return picture;
}

/** A palette for each slice, or one for the whole picture. */
function planRegisters(
  workspace: Workspace,
  source: Framebuffer,
  progress: Progress,
): { palettes: Color[][]; isExact: boolean } {
  const { target } = workspace;
  const { shared } = target;
  const palette = shared
    ? colorsFromBytes(seenFromStored(shared, target))
    : choosePalette(workspace, [source], progress);
  const isExact = showsExactly(source, palette, target);
  if (!target.slices) return { palettes: [palette], isExact };

  // Slices may keep a black border where one palette could not.
  const keepsCustoms = [...target.customary].every(([index, color]) => palette[index] === color);
  if (isExact && keepsCustoms) return { palettes: [palette], isExact };
  const exact =
    exactSlices(source, target, target.slices, shared && palette[0]) ?? (isExact ? [palette] : undefined);
  return {
    palettes: exact ?? searchSlices(workspace, source, palette, target.slices, progress),
    isExact: exact !== undefined,
  };
}

function directPixels(
  picture: Framebuffer,
  target: Target,
  progress: Progress,
): Pick<DirectScreen, 'depth' | 'rgb'> {
  if (target.depth === 24) {
    progress(1);
    return { depth: 24, rgb: storedFromSeen(picture.rgb, target) };
  }
  const source = attainablePicture(picture, target);
  const levels = seenFromStored(Uint8Array.from(target.levels), target);
  const workspace = new Workspace(target, [source]);
  const noRegisters: Color[] = [];
  new PictureEncoder(workspace, source, () => noRegisters, progress).encode(
    fitsLevels(source, levels) ? 'none' : target.dither,
  );

  const storedBytes = new Uint8Array(256);
  for (const [level, seen] of levels.entries()) storedBytes[seen] = target.levels[level];
  const pixels = workspace.shown(source.width * source.height);
  const rgb = new Uint8Array(source.rgb.length);
  for (let index = 0; index < pixels.length; index++) {
    for (let channel = 0; channel < 3; channel++)
      rgb[index * 3 + channel] = storedBytes[(pixels[index] >> (8 * channel)) & 255];
  }
  workspace.release();
  return { depth: 16, rgb };
}
