// The disk's first two sectors: "DOS\0", u32 checksum, u32 root block, the viewer, and the viewer's directory:
//   u32 the picture's offset on the disk, u32 its length, three alerts of 80 bytes, the displays and a zero word.
// A display is u8 chips, u8 standard, and the u32 offsets in the picture of the long and the short field's lists.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../package-path';
import type { Chipset } from '../../screen/chipset';
import type { VideoStandard } from '../../screen/mode';
import { ascii, bytes, longs, words } from '../fields';
import { BOOT_BLOCK_BYTES, DISK_TAG } from './disk';

export interface Directory {
  offset: number;
  length: number;
  /** What to tell someone whose machine suits no display, such as "an Amiga with AGA". */
  needs: string;
  /** The viewer takes the first that suits the machine. */
  displays: { chips: Chipset[]; standard: VideoStandard; longList: number; shortList: number }[];
}

const ROOT_BLOCK = 880;
const CHIP_BITS = { ocs: 1, ecs: 2, aga: 4 };
const STANDARD_BITS = { ntsc: 1, pal: 2 };
const ALERT = { bytes: 80, width: 640, letterWidth: 8, baseline: 22 };

export function bootBlock({ offset, length, needs, displays }: Directory): Uint8Array {
  const contents = [
    ascii(DISK_TAG),
    longs(0, ROOT_BLOCK),
    readFileSync(packagePath('dist', 'viewer.bin')),
    longs(offset, length),
    alert(`This picture needs ${needs}.`),
    alert(`This picture needs ${Math.ceil(length / 1024)} kB of free chip memory.`),
    alert('The picture could not be read from the disk.'),
    ...displays.flatMap(({ chips, standard, longList, shortList }) => [
      bytes(
        chips.reduce((bits, chipset) => bits | CHIP_BITS[chipset], 0),
        STANDARD_BITS[standard],
      ),
      longs(longList, shortList),
    ]),
    words(0),
  ];
  const block = Buffer.alloc(BOOT_BLOCK_BYTES);
  block.set(Buffer.concat(contents));
  block.writeUInt32BE(checksum(block), DISK_TAG.length);
  return block;
}

/** One centred line for Intuition's DisplayAlert: u16 x, u8 y, the text, its zero, and a zero for "no more". */
function alert(text: string): Uint8Array {
  const x = (ALERT.width - text.length * ALERT.letterWidth) / 2;
  return Buffer.concat([words(x), bytes(ALERT.baseline), ascii(text)], ALERT.bytes);
}

/** The complement of the sum of all longwords, with each carry added back in. */
function checksum(block: Buffer): number {
  let sum = 0;
  for (let at = 0; at < block.length; at += 4) {
    sum += block.readUInt32BE(at);
    if (sum > 0xffffffff) sum -= 0xffffffff;
  }
  return 0xffffffff - sum;
}
