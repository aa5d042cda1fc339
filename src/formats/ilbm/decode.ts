import { FormatError, type Notify } from '../../runtime/errors';
import { chipsetForLayout } from '../../screen/chipset';
import { isOnRgb12Grid, linePaletteAt, registerCount } from '../../screen/registers';
import type { CodedScreen, Screen } from '../../screen/screen';
import { ByteReader, cutShort } from '../byte-reader';
import { formChunks, type IffChunk, isForm } from '../iff';
import { readBody } from './body';
import { readCycles } from './cycles';
import { type BitmapHeader, readHeader } from './header';
import { readPchg } from './pchg';
import { readPaletteTable } from './sham';
import { encodingOf, isDualPlayfield, modeOf } from './view-mode';

export interface DecodedIlbm {
  screen: Screen;
  /** One byte a pixel from a mask, a transparent colour or alpha planes; 0 is transparent. */
  alpha?: Uint8Array;
}

/** Reads FORM ILBM and FORM PBM. Chunks may come in any order, and unknown ones are skipped. */
export function decodeIlbm(file: Uint8Array, notify?: Notify): DecodedIlbm {
  return decodeIlbmChunks([...formChunks(file)], isForm(file, 'PBM '), notify);
}

export function decodeIlbmChunks(chunks: IffChunk[], isChunky: boolean, notify?: Notify): DecodedIlbm {
  const header = readHeader(requiredChunk(chunks, 'BMHD'));
  const { samples, alpha } = readBody(requiredChunk(chunks, 'BODY'), header, isChunky);
  const viewMode = optionalChunk(chunks, 'CAMG');
  const modeId = viewMode && new ByteReader(viewMode, "the ILBM's CAMG chunk").u32();
  const { width, height, planes } = header;
  const layout = { width, height, mode: modeOf(modeId, header) };
  if (planes > 8) return { screen: { ...layout, encoding: 'direct', depth: 24, rgb: samples }, alpha };

  if (isDualPlayfield(modeId, planes))
    notify?.('it asks for dual playfields, but its planes are read as one, so colours may be wrong');
  const colorMap = optionalChunk(chunks, 'CMAP') ?? new Uint8Array();
  const encoding = encodingOf(modeId, planes, Math.floor(colorMap.length / 3));
  const palette = readPalette(colorMap, header, registerCount({ encoding, depth: planes }));
  const screen: CodedScreen = {
    ...layout,
    encoding,
    depth: planes,
    codes: samples,
    registerBits: 8,
    palette,
  };

  const linePalettes = readLinePalettes(chunks, screen);
  if (linePalettes) Object.assign(screen, { linePalettes, palette: linePalettes[0] });
  // The file does not say which chips it is for: take the oldest that can show it.
  if (chipsetForLayout(screen) !== 'aga' && (linePalettes ?? [palette]).every(isOnRgb12Grid))
    screen.registerBits = 4;
  const cycles = readCycles(chunks, notify);
  if (cycles.length > 0) screen.cycles = cycles;
  return { screen, alpha };
}

/** The colours of a picture, or of a palette file: an ILBM with a CMAP and no BODY. */
export function decodeIlbmPalette(file: Uint8Array): Uint8Array | undefined {
  const chunks = [...formChunks(file)];
  if (chunks.some(({ id }) => id === 'BODY')) {
    const { screen } = decodeIlbm(file);
    return screen.encoding === 'direct' ? undefined : screen.palette;
  }
  const colorMap = requiredChunk(chunks, 'CMAP');
  return readPalette(colorMap, { planes: Math.log2(colorMap.length / 3), hasFullRangePalette: false }, 256);
}

function optionalChunk(chunks: IffChunk[], id: string): Uint8Array | undefined {
  const found = chunks.find((chunk) => chunk.id === id);
  // Some writers overstate the BODY's length; unpacking it shows whether any of it is missing.
  if (found?.isCutShort && id !== 'BODY') throw cutShort(`the ILBM's ${id} chunk`);
  return found?.data;
}

function requiredChunk(chunks: IffChunk[], id: string): Uint8Array {
  const data = optionalChunk(chunks, id);
  if (!data) throw new FormatError(`the ILBM has no ${id} chunk: it is cut short, or holds no picture`);
  return data;
}

export function readPalette(
  colorMap: Uint8Array,
  { planes, hasFullRangePalette }: Pick<BitmapHeader, 'planes' | 'hasFullRangePalette'>,
  registers: number,
): Uint8Array {
  const colors = Math.min(Math.floor(colorMap.length / 3), registers);
  if (colors === 0) {
    return Uint8Array.from({ length: registers * 3 }, (_, i) =>
      Math.round((Math.floor(i / 3) * 255) / (registers - 1)),
    );
  }
  const palette = Uint8Array.from(colorMap.subarray(0, colors * 3));
  // Old programs stored a 4-bit level times 16, which the hardware shows times 17.
  const isShifted = !hasFullRangePalette && planes <= 6 && palette.every((byte) => (byte & 15) === 0);
  return isShifted ? palette.map((byte) => byte | (byte >> 4)) : palette;
}

function readLinePalettes(chunks: IffChunk[], screen: CodedScreen): Uint8Array[] | undefined {
  // The changes may set registers that the CMAP leaves out.
  const start = { ...screen, palette: linePaletteAt(screen, 0) };
  const changes = optionalChunk(chunks, 'PCHG');
  if (changes) return readPchg(changes, start);
  const table = optionalChunk(chunks, 'SHAM')?.subarray(2) ?? optionalChunk(chunks, 'CTBL');
  return table && readPaletteTable(table, start);
}
