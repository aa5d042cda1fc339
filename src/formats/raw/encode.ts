// A screen as the Amiga's hardware reads it, for programs that set up their own display.
import { parse } from 'node:path';
import { OptionError } from '../../runtime/errors';
import { fieldsDiffer } from '../../screen/copper-load';
import { type AmigaMode, screenSize } from '../../screen/mode';
import { registerCount } from '../../screen/registers';
import type { CodedScreen, Screen } from '../../screen/screen';
import { ascii, wordArray } from '../fields';
import type { SourceOption } from '../source-note';
import { centredFirstLine } from './beam';
import { copperList, paletteWords } from './colors';
import { bitplanesOf, type PlaneLayout } from './planes';
import { assemblerSource, cSource, type DataBlock } from './source-code';

export interface RawOptions extends SourceOption {
  /** The output's path, such as `logo.raw`. The other files are named after it. */
  path: string;
  /** `planar` if left out. */
  layout?: PlaneLayout;
  /** `words` if left out. */
  palette?: 'words' | 'copper';
  /** `binary` if left out. Source code is one file; a path that ends in `.raw` then ends in `.c` or `.s`. */
  form?: 'binary' | 'c' | 'asm';
}

export interface OutputFile {
  path: string;
  bytes: Uint8Array;
}

/** Gives the files to write, the one with the bitplanes first. */
export function encodeRaw(screen: Screen, options: RawOptions): OutputFile[] {
  const { path, layout = 'planar', palette = 'words', form = 'binary' } = options;
  const { mode, width, height } = screen;
  if (screen.encoding === 'direct' || mode.machine !== 'amiga') {
    throw new OptionError('raw bitplanes need an Amiga screen with a palette, EHB or HAM');
  }
  const { data, count, rowBytes, modulo } = bitplanesOf(screen, layout);
  const bitplanes: DataBlock = { name: 'planes', comment: `Bitplanes, ${layout}`, data };
  const colors = palette === 'copper' ? copperBlocks(screen, mode) : [paletteBlock(screen)];

  const { name: title, ext } = parse(path);
  const stem = path.slice(0, path.length - ext.length);
  if (form === 'binary') {
    return [
      { path, bytes: bitplanes.data },
      ...colors.map(({ name, data }) => ({ path: `${stem}.${name}.raw`, bytes: data })),
    ];
  }
  const constants = {
    width,
    height,
    depth: count,
    row_bytes: rowBytes,
    modulo,
    colors: registerCount(screen),
  };
  const [write, extension] = form === 'c' ? [cSource, '.c'] : [assemblerSource, '.s'];
  const text = write({ title, source: options.source, constants, blocks: [bitplanes, ...colors] });
  return [{ path: ext.toLowerCase() === '.raw' ? stem + extension : path, bytes: ascii(text) }];
}

function paletteBlock(screen: CodedScreen): DataBlock {
  const entry = screen.registerBits === 8 ? 'Two words a colour, high nibbles then low' : 'One word a colour';
  const comment = entry + (screen.linePalettes ? '; one palette for each line' : '');
  return { name: 'palette', comment, data: wordArray(paletteWords(screen)) };
}

/** A laced screen needs a second list only if its fields' colours differ. */
function copperBlocks(screen: CodedScreen, mode: AmigaMode): DataBlock[] {
  const firstLine = centredFirstLine(Math.max(screen.height, screenSize(mode).height), mode);
  const placing = screen.linePalettes ? `, for a picture that starts on line ${firstLine}` : '';
  const block = (name: string, field: number): DataBlock => ({
    name,
    comment: `${field === 0 ? 'Copper list' : "The short field's copper list"}${placing}`,
    data: wordArray(copperList(screen, mode, field, firstLine)),
  });
  const long = block('copper', 0);
  return fieldsDiffer(screen) ? [long, block('copper_short', 1)] : [long];
}
