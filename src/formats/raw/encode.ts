// A screen as the Amiga's hardware reads it, for programs that set up their own display.
import { parse } from 'node:path';
import { OptionError } from '../../runtime/errors';
import { fieldStep, fieldsDiffer } from '../../screen/copper-load';
import type { AmigaMode } from '../../screen/mode';
import { registerCount } from '../../screen/registers';
import type { CodedScreen, Screen } from '../../screen/screen';
import { planeRow, planeRowBytes } from '../bitplanes';
import { ascii, wordArray } from '../fields';
import { copperList, firstBeamLine, paletteWords } from './colors';
import { assemblerSource, cSource, type DataBlock } from './source-code';

export interface RawOptions {
  /** The output's path, such as `logo.raw`. The other files are named after it. */
  path: string;
  /** One whole plane after another (the default), or a row of each plane for every line. */
  layout?: 'planar' | 'interleaved';
  /** `words` if left out. */
  palette?: 'words' | 'copper';
  /** `binary` if left out. Source code is one file; a path that ends in `.raw` then ends in `.c` or `.s`. */
  form?: 'binary' | 'c' | 'asm';
}

export interface OutputFile {
  path: string;
  bytes: Uint8Array;
}

/** HAM8's control bits are the top two in a file, but the hardware takes them from its first two planes. */
const HAM8_PLANE_ORDER = [6, 7, 0, 1, 2, 3, 4, 5];

/** Gives the files to write, the one with the bitplanes first. */
export function encodeRaw(screen: Screen, options: RawOptions): OutputFile[] {
  const { path, layout = 'planar', palette = 'words', form = 'binary' } = options;
  const { mode, width, height } = screen;
  if (screen.encoding === 'direct' || mode.machine !== 'amiga') {
    throw new OptionError('raw bitplanes need an Amiga screen with a palette, EHB or HAM');
  }
  const isHam8 = screen.encoding === 'ham' && screen.depth > 6;
  const planes = isHam8 ? HAM8_PLANE_ORDER : Array.from({ length: screen.depth }, (_, plane) => plane);
  const bitplanes = planeBlock(screen, planes, layout);
  const colors = palette === 'copper' ? copperBlocks(screen, mode) : [paletteBlock(screen)];

  const { name: title, ext } = parse(path);
  const stem = path.slice(0, path.length - ext.length);
  if (form === 'binary') {
    return [
      { path, bytes: bitplanes.data },
      ...colors.map(({ name, data }) => ({ path: `${stem}.${name}.raw`, bytes: data })),
    ];
  }
  const rowBytes = planeRowBytes(width);
  // The modulo takes a plane's pointer from the end of one row to the start of the field's next.
  const modulo = (layout === 'interleaved' ? planes.length : 1) * rowBytes * fieldStep(screen) - rowBytes;
  const constants = {
    width,
    height,
    depth: planes.length,
    row_bytes: rowBytes,
    modulo,
    colors: registerCount(screen),
  };
  const [write, extension] = form === 'c' ? [cSource, '.c'] : [assemblerSource, '.s'];
  const text = write({ title, constants, blocks: [bitplanes, ...colors] });
  return [{ path: ext.toLowerCase() === '.raw' ? stem + extension : path, bytes: ascii(text) }];
}

function planeBlock(screen: CodedScreen, planes: number[], layout: RawOptions['layout']): DataBlock {
  const lines = Array.from({ length: screen.height }, (_, y) => y);
  const rows =
    layout === 'interleaved'
      ? lines.flatMap((y) => planes.map((plane) => planeRow(screen, y, plane)))
      : planes.flatMap((plane) => lines.map((y) => planeRow(screen, y, plane)));
  return { name: 'planes', comment: `Bitplanes, ${layout}`, data: Buffer.concat(rows) };
}

function paletteBlock(screen: CodedScreen): DataBlock {
  const entry = screen.registerBits === 8 ? 'Two words a colour, high nibbles then low' : 'One word a colour';
  const comment = entry + (screen.linePalettes ? '; one palette for each line' : '');
  return { name: 'palette', comment, data: wordArray(paletteWords(screen)) };
}

/** A laced screen needs a second list only if its fields' colours differ. */
function copperBlocks(screen: CodedScreen, mode: AmigaMode): DataBlock[] {
  const placing = screen.linePalettes
    ? `, for a picture that starts on line ${firstBeamLine(screen, mode)}`
    : '';
  const block = (name: string, field: number): DataBlock => ({
    name,
    comment: `${field === 0 ? 'Copper list' : "The short field's copper list"}${placing}`,
    data: wordArray(copperList(screen, mode, field)),
  });
  const long = block('copper', 0);
  return fieldsDiffer(screen) ? [long, block('copper_short', 1)] : [long];
}
