// A .part file of format version 2: frames of an animation at full precision, in any order. It grows a frame at a
// time, and is never read whole. After the header of part.ts comes an entry for each frame: see part-entry.ts.

import { appendFileSync, closeSync, openSync, readSync, statSync, truncateSync } from 'node:fs';
import type { Framebuffer } from '../picture/framebuffer';
import { FormatError, type Notify } from '../runtime/errors';
import { writeWhole } from '../runtime/whole-file';
import { asBuffer, hasTag } from './byte-reader';
import {
  decodePartHeader,
  encodePartHeader,
  FRAMES_SIGNATURE,
  type FramesRecord,
  LONGEST_HEADER,
} from './part';
import { entryLength, entryPieces, numberOfEntry } from './part-entry';

export function isFramePart(path: string): boolean {
  const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
  return (
    Boolean(isFile) && hasTag(readAt(path, 0, new Uint8Array(FRAMES_SIGNATURE.length)), 0, FRAMES_SIGNATURE)
  );
}

export class FramePart {
  /** Where each frame's pixels start. */
  private readonly places = new Map<number, number>();

  private constructor(
    readonly path: string,
    readonly record: FramesRecord,
    /** Where the last whole frame ends. */
    private end: number,
  ) {}

  static create(path: string, record: FramesRecord): FramePart {
    const header = encodePartHeader(record);
    writeWhole(path, header);
    return new FramePart(path, record, header.length);
  }

  /** Frames that a crash left cut short or damaged are left out. */
  static open(path: string, notify?: Notify): FramePart {
    const { record, length } = decodePartHeader(readAt(path, 0, new Uint8Array(LONGEST_HEADER)));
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
    truncateSync(this.path, this.end);
    for (const bytes of entryPieces(frame, rgb)) appendFileSync(this.path, bytes);
    this.places.set(frame, this.end + 4);
    this.end += this.entryBytes;
  }

  read(frame: number, { rgb }: Framebuffer): void {
    const start = this.places.get(frame);
    if (start === undefined || readAt(this.path, start, rgb).length < rgb.length)
      throw new FormatError(`${this.path} no longer holds frame ${frame}`);
  }

  private get entryBytes(): number {
    return entryLength(this.record.width * this.record.height);
  }

  /** Returns the number of frames that are not sound. */
  private findFrames(): number {
    const { size } = statSync(this.path);
    const { entryBytes } = this;
    const entry = Buffer.alloc(Math.min(entryBytes, size));
    let damaged = 0;
    for (let start = this.end; start < size; start += entryBytes) {
      const frame = numberOfEntry(
        asBuffer(readAt(this.path, start, entry)),
        entryBytes,
        this.record.animation.count,
      );
      if (frame !== undefined) {
        this.places.set(frame, start + 4);
        this.end = start + entryBytes;
      } else damaged++;
    }
    return damaged;
  }
}

/** Gives as much of `bytes` as the file could fill. */
function readAt(path: string, start: number, bytes: Uint8Array): Uint8Array {
  const file = openSync(path, 'r');
  try {
    return bytes.subarray(0, readSync(file, bytes, 0, bytes.length, start));
  } finally {
    closeSync(file);
  }
}
