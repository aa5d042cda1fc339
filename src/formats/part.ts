// A .part file: a strip at full precision, which can grow a line at a time.
//
//   "retroray part 1\n"
//   one line of JSON: a PartRecord
//   an entry for each line: see part-entry.ts
//
// Version 2 has the same header, and holds frames: see frame-part.ts.

import { isDeepStrictEqual } from 'node:util';
import { checkPictureSize, type Size } from '../picture/framebuffer';
import type { Strip } from '../picture/strip';
import { FormatError, type Notify } from '../runtime/errors';
import { MAX_FRAMES } from './anim/header';
import { asBuffer, hasTag } from './byte-reader';
import { entryLength, entryPieces, numberOfEntry } from './part-entry';

const Version = { lines: 1, frames: 2 } as const;

const SIGNATURE = 'retroray part ';
const HEADER = new RegExp(`^${SIGNATURE}(\\d+)\\n(.*)\\n`);
export const FRAMES_SIGNATURE = `${SIGNATURE}${Version.frames}\n`;
export const LONGEST_HEADER = 65536;

/** What made a part. */
export interface PartRecord extends Size {
  /** The scene's file name. */
  source: string;
  /** A hash of what the scene draws. */
  sceneDigest: string;
  /** The settings that changed what was traced. */
  trace: Record<string, unknown>;
  /** The command line's colour and screen options, for whatever finishes the picture. */
  options: string[];
  /** The extension of the output that a shard was traced for, if that was named. */
  extension?: string;
  animation?: FramesRecord['animation'];
}

export interface FramesRecord extends PartRecord {
  /** `firstNumber` is for the names of numbered stills. */
  animation: { count: number; fps: number; firstNumber?: number };
}

export interface Part {
  record: PartRecord;
  strip: Strip;
}

export function isSameJob(a: PartRecord, b: PartRecord): boolean {
  const job = ({ width, height, sceneDigest, trace, animation }: PartRecord): unknown[] => [
    width,
    height,
    sceneDigest,
    trace,
    animation?.count,
    animation?.fps,
  ];
  return isDeepStrictEqual(job(a), job(b));
}

export function checkOneJob(parts: readonly { path: string; record: PartRecord }[]): void {
  const stranger = parts.find(({ record }) => !isSameJob(record, parts[0].record));
  if (stranger) {
    throw new FormatError(
      `${stranger.path} and ${parts[0].path} were traced from different scenes or with different options`,
    );
  }
}

export function isPart(file: Uint8Array): boolean {
  return hasTag(file, 0, SIGNATURE);
}

export function encodePartHeader(record: PartRecord): Uint8Array {
  const version = record.animation ? Version.frames : Version.lines;
  return Buffer.from(`${SIGNATURE}${version}\n${JSON.stringify(record)}\n`);
}

/** Entries to follow the header, or earlier entries. */
export function encodePartLines({ lines }: Strip): Uint8Array {
  return Buffer.concat([...lines].flatMap(([y, rgb]) => entryPieces(y, rgb)));
}

export function decodePartHeader(file: Uint8Array): { record: PartRecord; length: number } {
  const [header, version, json] = HEADER.exec(asBuffer(file).toString('latin1', 0, LONGEST_HEADER)) ?? [];
  if (header === undefined) throw new FormatError('not a retroray .part file, or its header is cut short');
  if (Number(version) !== Version.lines && Number(version) !== Version.frames)
    throw new FormatError(`a .part file of format version ${version}; this retroray reads versions 1 and 2`);
  return { record: parseRecord(Buffer.from(json, 'latin1').toString()), length: header.length };
}

/** Lines that a crash left cut short or damaged are left out. */
export function decodePart(bytes: Uint8Array, notify?: Notify): Part {
  const file = asBuffer(bytes);
  const { record, length: headerLength } = decodePartHeader(file);
  if (record.animation)
    throw new FormatError("it holds frames of an animation, which 'retroray merge' saves");

  const length = entryLength(record.width);
  const lines = new Map<number, Uint8Array>();
  let damaged = 0;
  for (let start = headerLength; start < file.length; start += length) {
    const entry = file.subarray(start, start + length);
    const y = numberOfEntry(entry, length, record.height);
    if (y === undefined) damaged++;
    else if (!lines.has(y)) lines.set(y, entry.subarray(4, -4));
  }
  if (damaged > 0) notify?.(`damaged or unfinished lines are left out: ${damaged}`);
  return { record, strip: { width: record.width, height: record.height, lines } };
}

function parseRecord(json: string): PartRecord {
  const damaged = new FormatError("the .part file's header is damaged");
  let record: PartRecord;
  try {
    record = { ...JSON.parse(json) };
  } catch {
    throw damaged;
  }
  const isSound =
    [record.width, record.height].every((side) => Number.isInteger(side) && side > 0) &&
    [record.source, record.sceneDigest].every((text) => typeof text === 'string') &&
    record.trace instanceof Object &&
    /^(\.\w+)*$/.test(record.extension ?? '') &&
    (record.animation === undefined || isSoundAnimation(record.animation)) &&
    Array.isArray(record.options) &&
    record.options.every((option) => typeof option === 'string');
  if (!isSound) throw damaged;
  checkPictureSize(record);
  return record;
}

function isSoundAnimation(animation: FramesRecord['animation']): boolean {
  const { count, fps, firstNumber = 0 } = { ...animation };
  return (
    [count - 1, firstNumber].every((n) => Number.isInteger(n) && n >= 0) && count <= MAX_FRAMES && fps > 0
  );
}
