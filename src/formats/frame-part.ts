// A .part file of format version 2: frames of an animation at full precision, in any order. It grows a frame at a
// time, and is never read whole. After the header of part.ts come, for each frame and all big-endian:
//
//   u32 frame number, u32 length, so many bytes of deflated red, green and blue, and a u32 CRC-32 of all that

import { appendFileSync, closeSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { writeFileSync } from 'atomically';
import type { Framebuffer } from '../picture/framebuffer';
import { FormatError, type Notify } from '../runtime/errors';
import { hasTag } from './byte-reader';
import { longs } from './fields';
import {
  decodePartHeader,
  encodePartHeader,
  FRAMES_SIGNATURE,
  type FramesRecord,
  LONGEST_HEADER,
} from './part';

const FIELD_BYTES = 12;

export function isFramePart(path: string): boolean {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return Boolean(isFile) && hasTag(readAt(path, 0, FRAMES_SIGNATURE.length), 0, FRAMES_SIGNATURE);
}

export class FramePart {
  private readonly places = new Map<number, { start: number; length: number }>();

  private constructor(
    readonly path: string,
    readonly record: FramesRecord,
    /** Where the last whole frame ends. */
    private end: number,
  ) {}

  static create(path: string, record: FramesRecord): FramePart {
    const header = encodePartHeader(record);
    writeFileSync(path, header);
    return new FramePart(path, record, header.length);
  }

  /** Frames that a crash left cut short or damaged are left out. */
  static open(path: string, notify?: Notify): FramePart {
    const { record, length } = decodePartHeader(readAt(path, 0, LONGEST_HEADER));
    const { animation } = record;
    if (!animation) throw new FormatError('it holds lines of a still, and not frames');
    const part = new FramePart(path, { ...record, animation }, length);
    const damaged = part.findFrames();
    if (damaged > 0) notify?.(`damaged or unfinished frames are left out: ${damaged}`);
    return part;
  }

  get frames(): number[] {
    return [...this.places.keys()].sort((a, b) => a - b);
  }

  add(frame: number, { rgb }: Framebuffer): void {
    const packed = deflateRawSync(rgb, { level: 1 });
    const fields = longs(frame, packed.length);
    truncateSync(this.path, this.end);
    appendFileSync(this.path, Buffer.concat([fields, packed, longs(crc32(packed, crc32(fields)))]));
    this.places.set(frame, { start: this.end + fields.length, length: packed.length });
    this.end += packed.length + FIELD_BYTES;
  }

  read(frame: number): Framebuffer {
    const { width, height } = this.record;
    const { start = 0, length = 0 } = this.places.get(frame) ?? {};
    const size = width * height * 3;
    const packed = readAt(this.path, start, length);
    try {
      const rgb = inflateRawSync(packed, { maxOutputLength: size, chunkSize: size + 64 });
      if (rgb.length === size)
        return { width, height, rgb: new Uint8Array(rgb.buffer, rgb.byteOffset, size) };
    } catch {}
    throw new FormatError(`${this.path}: frame ${frame} is missing or damaged`);
  }

  /** Returns the number of frames that are not sound. */
  private findFrames(): number {
    const { size } = statSync(this.path);
    let damaged = 0;
    for (let start = this.end; start < size; ) {
      const fields = readAt(this.path, start, 8);
      const length = fields.length === 8 ? fields.readUInt32BE(4) : size;
      if (start + length + FIELD_BYTES > size || length === 0) return damaged + 1;
      const rest = readAt(this.path, start + 8, length + 4);
      const isSound = crc32(rest.subarray(0, length), crc32(fields)) === rest.readUInt32BE(length);
      if (isSound && fields.readUInt32BE() < this.record.animation.count) {
        this.places.set(fields.readUInt32BE(), { start: start + 8, length });
        this.end = start + length + FIELD_BYTES;
      } else damaged++;
      start += length + FIELD_BYTES;
    }
    return damaged;
  }
}

function readAt(path: string, start: number, length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, start));
  } finally {
    closeSync(file);
  }
}
