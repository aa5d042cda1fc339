// From a picture at its final size to files on disk.
import { basename } from 'node:path';
import { deflicker, toRgb12 } from '../../api/screens';
import { type Framebuffer, type QuantizeOptions, quantize, type Screen } from '../../index';
import { print, say } from '../messages';
import type { Options } from '../options/options';
import { withProgress } from '../progress';
import { saveScreenshot } from '../screenshot';
import type { Source } from '../sources/source';
import type { Gallery } from '../window';
import { type Destination, encode, sayObstacles } from './encode';
import type { OutputFiles } from './files';

/** A picture that is ready to be folded and saved. */
export interface Prepared {
  source: Source;
  destination: Destination;
  options: Options;
}

interface Folded extends Prepared {
  /** After the filters. */
  picture: Framebuffer;
  screen?: Screen;
  quantizeMs: number;
}

type Quantizer = (picture: Framebuffer, colors: QuantizeOptions) => Promise<Screen>;

/** Folds, encodes and saves, and shows each step if there is a gallery. */
export async function finish(prepared: Prepared, outputs: OutputFiles, gallery?: Gallery): Promise<void> {
  const { source, destination } = prepared;
  const window = await gallery?.expect(destination.output);
  if (source.colors) await window?.showDraft(source.picture, source.mode);
  await saveFolded(await fold(prepared, quantizeWithProgress), outputs, gallery);
}

export async function fold(prepared: Prepared, quantizer: Quantizer): Promise<Folded> {
  const { source, destination, options } = prepared;
  const start = performance.now();
  const picture = destination.format === 'part' ? source.picture : filtered(source.picture, options);
  const screen = source.keptScreen ?? (source.colors && (await quantizer(picture, source.colors)));
  return { ...prepared, picture, screen, quantizeMs: performance.now() - start };
}

export async function saveFolded(
  { source, destination, options, picture, screen, quantizeMs }: Folded,
  outputs: OutputFiles,
  gallery?: Gallery,
): Promise<void> {
  const start = performance.now();
  const { output } = destination;
  const files = encode(screen ?? { ...source, picture }, destination, options);
  await outputs.write(files);
  source.cleanUp?.();
  const ms = { quantize: quantizeMs, write: performance.now() - start };

  if (screen) sayObstacles(screen, destination);
  if (options.output === undefined || files.length > 1)
    say(`saved ${files.map(({ path }) => path).join(' and ')}`);
  if (options.stats) printStats(source, ms);

  const unfolded = { ...picture, mode: source.mode };
  await saveScreenshot(screen ?? unfolded, options, outputs);
  await gallery?.present({
    name: basename(output),
    picture: screen ?? unfolded,
    buffer: source.colors && unfolded,
  });
}

export function filtered(picture: Framebuffer, options: Options): Framebuffer {
  const calmed = options.deflicker ? deflicker(picture) : picture;
  return options.rgb12 ? toRgb12(calmed) : calmed;
}

function quantizeWithProgress(picture: Framebuffer, colors: QuantizeOptions): Promise<Screen> {
  return withProgress('choosing colours', (onProgress) => quantize(picture, { ...colors, onProgress }));
}

export function printStats(
  { rendering, readMs }: Pick<Source, 'rendering' | 'readMs'>,
  later: { quantize: number; write: number },
  frames?: number,
): void {
  const times = { read: readMs, build: 0, trace: 0, ...rendering?.ms, ...later };
  const ms = Object.fromEntries(
    Object.entries(times).map(([step, time]) => [step, Math.round(time * 10) / 10]),
  );
  const {
    rays = { eye: 0, eyeHit: 0, reflect: 0, refract: 0, shadow: 0 },
    threads = 1,
    pixels,
  } = rendering ?? {};
  print(JSON.stringify({ rays, ms, threads, pixels, frames }));
}
