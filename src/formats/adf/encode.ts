// A floppy image that boots and shows one picture. What the viewer reads into chip memory is:
//   the u32 offset of every plane pointer, a u32 zero, the bitplanes (interleaved), and the copper lists.
import { exceeds, type Size } from '../../picture/framebuffer';
import { LimitError, type Notify, OptionError } from '../../runtime/errors';
import { copperObstacle } from '../../screen/copper-load';
import { type AmigaMode, fieldCount, screenSize } from '../../screen/mode';
import { checkScreen, type Screen } from '../../screen/screen';
import { bytes, longs, padding, wordArray } from '../fields';
import { bitplanesOf } from '../raw/planes';
import { type SourceOption, sourceNote } from '../source-note';
import { bootBlock, type Directory } from './boot-block';
import { type AmigaScreen, onCanvas } from './canvas';
import { fieldList, POINTER_BYTES } from './copper';
import { BOOT_BLOCK_BYTES, DISK_BYTES, SECTOR_BYTES } from './disk';
import { displaysFor, neededMachine } from './displays';

export interface AdfOptions extends SourceOption {
  notify?: Notify;
}

/** What AGA's widest fetch needs. AllocMem gives memory that is aligned so. */
const PLANE_ALIGNMENT = 8;

export function encodeAdf(screen: Screen, { source, notify }: AdfOptions = {}): Uint8Array {
  checkScreen(screen);
  const { mode } = screen;
  if (screen.encoding === 'direct' || mode.machine !== 'amiga') {
    throw new OptionError('a disk needs an Amiga screen with a palette, EHB or HAM');
  }
  checkDiskScreenSize(screen, mode);
  const canvas = onCanvas({ ...screen, mode }, notify);
  const obstacle = copperObstacle(canvas);
  if (obstacle) throw new LimitError(`a disk cannot show this picture: ${obstacle}`);
  if (screen.cycles?.some(({ active }) => active))
    notify?.('the disk shows the picture without colour cycling');

  const note = inSectors(source === undefined ? [] : [sourceNote(source), bytes(0)]);
  const { picture, ...directory } = chipPicture(canvas);
  const offset = BOOT_BLOCK_BYTES + note.length;
  if (offset + picture.length > DISK_BYTES) {
    throw new LimitError(
      `the picture takes ${picture.length} bytes, and a disk has room for ${DISK_BYTES - offset}`,
    );
  }
  return Buffer.concat(
    [bootBlock({ ...directory, offset, length: picture.length }), note, picture],
    DISK_BYTES,
  );
}

export function checkDiskScreenSize({ width, height }: Size, mode: AmigaMode): void {
  const largest = screenSize(mode, true);
  if (exceeds({ width, height }, largest)) {
    throw new LimitError(
      `a disk cannot show ${width}x${height}: the largest screen in this mode is ${largest.width}x${largest.height}`,
    );
  }
}

function chipPicture(canvas: AmigaScreen): { picture: Uint8Array } & Pick<Directory, 'needs' | 'displays'> {
  const planes = bitplanesOf(canvas, 'interleaved');
  const ways = displaysFor(canvas);
  const fields = fieldCount(canvas.mode);
  const pointerCount = ways.length * fields * planes.count;
  const planesOffset = Math.ceil((4 * (pointerCount + 1)) / PLANE_ALIGNMENT) * PLANE_ALIGNMENT;

  const lists: Uint8Array[] = [];
  const pointers: number[] = [];
  let end = planesOffset + planes.data.length;
  const displays = ways.map((display) => {
    const [longList, shortList = longList] = Array.from({ length: fields }, (_, field) => {
      const start = end;
      const list = wordArray(fieldList(display, planes, planesOffset, field));
      for (let plane = 0; plane < planes.count; plane++) pointers.push(start + plane * POINTER_BYTES);
      lists.push(list);
      end += list.length;
      return start;
    });
    return { chips: display.chips, standard: display.screen.mode.standard, longList, shortList };
  });
  const picture = inSectors([Buffer.concat([longs(...pointers)], planesOffset), planes.data, ...lists]);
  return { picture, displays, needs: neededMachine(ways) };
}

function inSectors(pieces: Uint8Array[]): Uint8Array {
  const data = Buffer.concat(pieces);
  return Buffer.concat([data, padding(data.length, SECTOR_BYTES)]);
}
