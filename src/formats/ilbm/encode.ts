// FORM ILBM, as Electronic Arts defined it in 1986 and Commodore extended it.
import { OptionError } from '../../runtime/errors';
import { type AmigaMode, pixelTicks, screenSize } from '../../screen/mode';
import { linePaletteAt } from '../../screen/registers';
import { type CodedScreen, checkScreen, type Screen } from '../../screen/screen';
import { planeCount, planeRowsOf } from '../bitplanes';
import { longs } from '../fields';
import { chunk, form } from '../iff';
import { packBits } from '../pack-bits';
import { type SourceOption, sourceNote } from '../source-note';
import { cycleChunk } from './cycles';
import { type BitmapHeader, Compression, headerChunk, Masking } from './header';
import { pchgChunk } from './pchg';
import { shamChunk, shamObstacle } from './sham';
import { squarePixelMode, viewModeId } from './view-mode';

export interface IlbmOptions extends SourceOption {
  /** Pack the rows with ByteRun1; true if left out. */
  compress?: boolean;
  /**
   * The one chunk that holds a sliced screen's palettes. Most viewers know only one of the two, so if this is
   * left out the file has PCHG, and SHAM too where SHAM can hold them.
   */
  linePalettes?: 'sham' | 'pchg';
}

export function encodeIlbm(screen: Screen, options: IlbmOptions = {}): Uint8Array {
  return form('ILBM', ilbmChunks(screen, options));
}

/** The BODY is the last. */
export function ilbmChunks(screen: Screen, options: IlbmOptions): Uint8Array[] {
  checkScreen(screen);
  const { compress = true, source } = options;
  const mode = screen.mode.machine === 'amiga' ? screen.mode : squarePixelMode(screen);
  const coded = screen.encoding === 'direct' ? undefined : screen;
  return [
    headerChunk(headerFor(screen, mode, compress)),
    ...(source === undefined ? [] : [chunk('ANNO', [sourceNote(source)])]),
    ...(coded ? [chunk('CMAP', [linePaletteAt(coded, 0)])] : []),
    chunk('CAMG', [longs(viewModeId(mode, screen.encoding))]),
    ...(coded?.cycles ?? []).map(cycleChunk),
    ...(coded?.linePalettes ? linePaletteChunks(coded, options.linePalettes) : []),
    bodyChunk(screen, compress),
  ];
}

function headerFor(screen: Screen, mode: AmigaMode, compress: boolean): BitmapHeader {
  const [standard, overscan] = [screenSize(mode), screenSize(mode, true)];
  const pageSide = (side: 'width' | 'height'): number =>
    Math.max(standard[side], Math.min(screen[side], overscan[side]));
  return {
    width: screen.width,
    height: screen.height,
    planes: planeCount(screen),
    masking: Masking.none,
    compression: compress ? Compression.byteRun1 : Compression.none,
    hasFullRangePalette: screen.encoding !== 'direct',
    transparentIndex: 0,
    pixel: pixelTicks(mode),
    page: { width: pageSide('width'), height: pageSide('height') },
  };
}

function linePaletteChunks(screen: CodedScreen, only: IlbmOptions['linePalettes']): Uint8Array[] {
  const obstacle = shamObstacle(screen);
  if (only === 'sham' && obstacle) throw new OptionError(`a SHAM chunk cannot hold this screen: ${obstacle}`);
  return [
    ...(only === 'pchg' || obstacle ? [] : [shamChunk(screen)]),
    ...(only === 'sham' ? [] : [pchgChunk(screen)]),
  ];
}

/** Each row is packed alone, because Amiga programs unpack straight into one row of a bitplane. */
function bodyChunk(screen: Screen, compress: boolean): Uint8Array {
  const rowOf = planeRowsOf(screen);
  const rows: Uint8Array[] = [];
  for (let y = 0; y < screen.height; y++) {
    for (let plane = 0; plane < planeCount(screen); plane++) {
      const row = rowOf(y, plane);
      rows.push(compress ? packBits(row) : row);
    }
  }
  return chunk('BODY', rows);
}
