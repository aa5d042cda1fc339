import { readdirSync, readFileSync, statSync } from 'node:fs';
import { packagePath } from '../../package-path';
import { FormatError, LimitError, OptionError } from '../../runtime/errors';
import { decodePicture } from '../decode-picture';
import { detectPictureFormat } from '../detect';
import { withoutMacBinary } from '../mac-binary';
import { parseTextPalette } from './text';

export interface Palette {
  /** The built-in name, or the file's path. */
  name: string;
  /** What the file calls itself. */
  title?: string;
  /** Red, green and blue bytes of each entry, in index order, as a screen stores them. */
  colors: Uint8Array;
}

const EXTENSION = '.gpl';
const MAX_COLORS = 256;
const MAX_TEXT_BYTES = 2 ** 20;
const MAX_PICTURE_BYTES = 2 ** 28;

/** The palettes that ship with retroray. */
export function listPalettes(): Palette[] {
  const names = builtInNames().sort(new Intl.Collator('en', { numeric: true }).compare);
  return names.map((name) => ({ name, ...textPalette(readFileSync(builtInPath(name)), builtInPath(name)) }));
}

/** Takes a built-in name, or the path of a GIMP, JASC, hex, ILBM or PICT file; the content says which. */
export async function loadPalette(nameOrPath: string): Promise<Palette> {
  const builtIn = builtInNames().find((name) => name === nameOrPath.toLowerCase());
  const path = builtIn ? builtInPath(builtIn) : nameOrPath;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) {
    const names = listPalettes().map(({ name }) => name);
    throw new OptionError(`${nameOrPath} is neither a file nor a built-in palette (${names.join(', ')})`);
  }
  checkLength(path, stats.size, MAX_PICTURE_BYTES);
  const file = withoutMacBinary(readFileSync(path));
  const palette = detectPictureFormat(file) ? await picturePalette(file, path) : textPalette(file, path);
  const count = palette.colors.length / 3;
  if (count === 0) throw new FormatError(`${path}: the palette has no colours`);
  if (count > MAX_COLORS)
    throw new LimitError(`${path}: the palette has ${count} colours; the limit is ${MAX_COLORS}`);
  return { name: builtIn ?? path, ...palette };
}

function builtInNames(): string[] {
  const files = readdirSync(packagePath('palettes')).filter((file) => file.endsWith(EXTENSION));
  return files.map((file) => file.slice(0, -EXTENSION.length));
}

function builtInPath(name: string): string {
  return packagePath('palettes', name + EXTENSION);
}

function checkLength(path: string, length: number, limit: number): void {
  if (length > limit)
    throw new LimitError(`${path}: the file is past the limit of ${limit} bytes for such a palette`);
}

function textPalette(file: Uint8Array, path: string): Omit<Palette, 'name'> {
  checkLength(path, file.length, MAX_TEXT_BYTES);
  const { colors, ...rest } = parseTextPalette(new TextDecoder().decode(file), path);
  return { ...rest, colors: Uint8Array.from(colors) };
}

async function picturePalette(file: Uint8Array, path: string): Promise<Omit<Palette, 'name'>> {
  const format = detectPictureFormat(file);
  try {
    const colors =
      format === 'ILBM' ? (await import('../ilbm/decode')).decodeIlbmPalette(file) : await pictPalette(file);
    if (!colors) throw new FormatError('only an ILBM or PICT of 256 colours or fewer gives a palette');
    return { colors };
  } catch (fault) {
    throw fault instanceof FormatError ? new FormatError(`${path}: ${fault.message}`) : fault;
  }
}

async function pictPalette(file: Uint8Array): Promise<Uint8Array | undefined> {
  const decoded = await decodePicture(file);
  return 'screen' in decoded && decoded.screen.encoding !== 'direct' ? decoded.screen.palette : undefined;
}
