import { detectPictureFormat, seenPicture } from '../../api/formats';
import { standardModeFor } from '../../api/screens';
import {
  type DecodedPicture,
  decodeAnim,
  decodePicture,
  type Framebuffer,
  fitPicture,
  type Mode,
  OptionError,
  pixelAspect,
  type Size,
} from '../../index';
import type { InputFile } from '../input/file';
import { concerning, sayAbout } from '../messages';
import { chooseColors } from '../options/color-choice';
import type { Options } from '../options/options';
import {
  chooseMode,
  chooseScreen,
  machineOf,
  namesColors,
  namesScreen,
  wantsScreen,
} from '../options/screen-choice';
import type { OutputFormat } from '../output/format';
import type { Source } from './source';

export type Placed = Pick<Source, 'picture' | 'mode'>;
export type PlacedPicture = Placed & Pick<Source, 'keptScreen'>;

/** A change of pixel shape that is worth a remark. */
const NOTICEABLE_DISTORTION = 1.05;

const SCENE_OPTIONS = [
  ...(['samples', 'antialias', 'depth', 'cutoff', 'seed', 'twoSided', 'time', 'resume'] as const),
  ...(['camera', 'orbit', 'zoom', 'fov', 'up', 'env', 'stage', 'exposure', 'gi', 'at'] as const),
  ...(['turntable', 'clip', 'clock', 'cyclic'] as const),
];

/** Reads a picture file and fits it to the screen that the options ask for. */
export async function readPicture(input: InputFile, options: Options, format: OutputFormat): Promise<Source> {
  const start = performance.now();
  checkPictureOptions(input.path, options, format);
  const placed = placePicture(input.path, await decodeInput(input, options), options, format);
  const colors = placed.keptScreen ? undefined : await chooseColors(options, format, placed.mode);
  return { ...placed, colors, readMs: performance.now() - start };
}

export function checkPictureOptions(path: string, options: Options, format: OutputFormat): void {
  if (options.lines || format === 'part')
    throw new OptionError('--lines, --shard and .part files are only for tracing a scene');
  // Only a remark, since scenes and pictures may share a command.
  const unused = SCENE_OPTIONS.filter((name) => options[name] !== undefined).map(
    (name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
  if (unused.length > 0) sayAbout(path)(`a picture is not traced, so it has no use for ${unused.join(', ')}`);
}

export function decodeInput(
  { path, bytes }: InputFile,
  { background, frame }: Options = {},
): Promise<DecodedPicture> {
  const notify = sayAbout(path);
  return concerning(path, async () => {
    if (frame === undefined || detectPictureFormat(bytes) !== 'ANIM')
      return decodePicture(bytes, { fileName: path, notify, background });
    return { format: 'ANIM', screen: (await decodeAnim(bytes, { notify })).screenOf(frame) };
  });
}

export function placePicture(
  path: string,
  decoded: DecodedPicture,
  options: Options,
  format: OutputFormat,
): PlacedPicture {
  if ('picture' in decoded) return placeModernPicture(path, decoded.picture, options, format);
  const { screen } = decoded;
  const seen = seenPicture(screen, options);
  const placed = placeRetroPicture(path, seen, screen.mode, options, format);
  const isUnchanged = placed.picture === seen && placed.mode?.machine === screen.mode.machine;
  const isKept = isUnchanged && !namesColors(options) && !options.deflicker && !options.sharedPalette;
  const keptScreen = isKept && placed.mode && format !== 'tmp' ? { ...screen, mode: placed.mode } : undefined;
  const isIff = format === 'ilbm' || format === 'anim';
  if (isIff && decoded.hasMask) sayAbout(path)('its mask or transparent colour is left out');
  if (isIff && !keptScreen && screen.encoding !== 'direct' && screen.cycles)
    sayAbout(path)('its colour cycles are left out, since the registers are chosen afresh');
  return { ...placed, keptScreen };
}

/** A picture with square pixels is resized, unless its size shows that it was made for the screen. */
export function placeModernPicture(
  path: string,
  picture: Framebuffer,
  options: Options,
  format: OutputFormat,
): Placed {
  if (!wantsScreen(options, format) && format !== 'tmp') {
    return { picture: options.size ? resized(picture, 1, options.size, 1, options) : picture };
  }
  const machine = machineOf(options, format);
  const standard = namesScreen(options) || options.fit ? undefined : standardModeFor(picture);
  const { mode, size } =
    standard?.machine === machine ? { mode: standard, size: picture } : chooseScreen(options, machine);
  if (options.fit || size.width !== picture.width || size.height !== picture.height) {
    return { picture: resized(picture, 1, size, pixelAspect(mode), options), mode };
  }
  sayAbout(path)(`at ${size.width}x${size.height} it has a screen's own size, and is taken pixel for pixel`);
  return { picture, mode };
}

/** A picture from a real screen keeps its size, unless `--size`, `--fit` or `--overscan` asks otherwise. */
export function placeRetroPicture(
  path: string,
  picture: Framebuffer,
  ownMode: Mode,
  options: Options,
  format: OutputFormat,
): Placed {
  const machine = machineOf(options, format, ownMode);
  const ownAspect = pixelAspect(ownMode);
  const hasOtherSize =
    options.size && (options.size.width !== picture.width || options.size.height !== picture.height);
  if (hasOtherSize || options.fit || options.overscan) {
    if (options.size && !wantsScreen(options, format))
      return { picture: resized(picture, ownAspect, options.size, 1, options) };
    const { mode, size } = chooseScreen(options, machine, ownMode);
    return { picture: resized(picture, ownAspect, size, pixelAspect(mode), options), mode };
  }

  const mode = chooseMode(options, machine, picture, ownMode);
  const distortion = pixelAspect(mode) / ownAspect;
  if (Math.max(distortion, 1 / distortion) > NOTICEABLE_DISTORTION) {
    sayAbout(path)(
      "it is kept pixel for pixel, though this screen's pixels have another shape; --fit contain resizes it",
    );
  }
  return { picture, mode };
}

function resized(
  picture: Framebuffer,
  ownAspect: number,
  size: Size,
  aspect: number,
  options: Options,
): Framebuffer {
  const { fit = 'contain', background } = options;
  return fitPicture(picture, { size, pixelAspect: aspect, sourcePixelAspect: ownAspect, fit, background });
}
