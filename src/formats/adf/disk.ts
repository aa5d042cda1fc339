// A double-density floppy, sector after sector. Ours has no file system: it holds the boot block, the note that
// names the source (ended by a zero, and padded to whole sectors), and the picture.
import { hasTag } from '../byte-reader';

export const SECTOR_BYTES = 512;
export const BOOT_BLOCK_BYTES = 2 * SECTOR_BYTES;
/** 80 cylinders, 2 sides, 11 sectors. */
export const DISK_BYTES = 80 * 2 * 11 * SECTOR_BYTES;
export const DISK_TAG = 'DOS\0';

/** What stands in the note's place, if the file is a disk. */
export function* diskNotes(file: Uint8Array): Generator<Uint8Array> {
  if (file.length === DISK_BYTES && hasTag(file, 0, DISK_TAG))
    yield file.subarray(BOOT_BLOCK_BYTES, file.indexOf(0, BOOT_BLOCK_BYTES));
}
