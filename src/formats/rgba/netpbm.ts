// PBM, PGM and PPM: "P1" to "P6", width, height and (but for PBM) the largest sample, with # comments between.
// P1-P3 go on in decimal. P4-P6 have one white-space byte, then bits, bytes or big-endian words.
import { checkPictureSize, type Framebuffer, type Size } from '../../picture/framebuffer';
import type { RgbaPicture } from '../../picture/rgba';
import { FormatError } from '../../runtime/errors';
import type { Raster } from '../../scene/layered/image';
import { ByteReader, cutShort } from '../byte-reader';
import { greyPalette, indexedRaster } from './palettes';

const SUBJECT = 'the Netpbm file';
const [HASH, ZERO, NINE, SPACE, CR, LF] = Buffer.from('#09 \r\n');

interface Header extends Size {
  /** The digit after the P. */
  kind: number;
  maxSample: number;
  /** At the first sample. */
  reader: ByteReader;
}

export function decodeNetpbm(file: Uint8Array): RgbaPicture | Framebuffer {
  const header = readHeader(file);
  const { width, height, kind, maxSample, reader } = header;
  // Nearly every file is of this kind, and its samples need no work.
  if (kind === 6 && maxSample === 255)
    return { width, height, rgb: reader.bytes(width * height * 3).slice() };
  return { width, height, rgba: readSamples(header, false).samples as Uint8Array };
}

/** Greys of up to 8 bits count as a palette. */
export function decodeNetpbmRaster(file: Uint8Array): Raster {
  const raster = readSamples(readHeader(file), true);
  const { samples, isGrey } = raster;
  const isIndexed = isGrey && samples instanceof Uint8Array;
  return {
    ...(isIndexed ? indexedRaster({ ...raster, rgba: samples }, greyPalette(256)) : raster),
    isUntagged: true,
  };
}

function readHeader(file: Uint8Array): Header {
  const kind = file[1] - ZERO;
  const reader = new ByteReader(file, SUBJECT);
  reader.skip(2);
  const [width, height] = [readNumber(reader), readNumber(reader)];
  const maxSample = kind % 3 === 1 ? 1 : readNumber(reader);
  if (width * height === 0 || maxSample === 0 || maxSample > 65535) {
    throw new FormatError(
      `${SUBJECT} is damaged: its header says ${width}x${height}, with samples up to ${maxSample}`,
    );
  }
  checkPictureSize({ width, height });
  if (reader.remaining * 8 < width * height) throw cutShort(SUBJECT);
  return { width, height, kind, maxSample, reader };
}

function readSamples({ width, height, kind, maxSample, reader }: Header, keepsDepth: boolean): Raster {
  const isBitmap = kind % 3 === 1;
  const channels = kind % 3 === 0 ? 3 : 1;
  const nextSample = sampleSource(reader, kind, width, maxSample);
  const full = keepsDepth && maxSample > 255 ? 65535 : 255;
  const nextLevel = (): number => {
    const sample = nextSample();
    if (sample > maxSample)
      throw new FormatError(`${SUBJECT} has a sample of ${sample}, above its ${maxSample}`);
    return isBitmap ? 255 - sample * 255 : Math.round((sample * full) / maxSample);
  };
  const rgba = new (full === 255 ? Uint8Array : Uint16Array)(width * height * 4).fill(full);
  for (let at = 0; at < rgba.length; at += 4) {
    for (let channel = 0; channel < 3; channel++)
      rgba[at + channel] = channel < channels ? nextLevel() : rgba[at];
  }
  return { width, height, samples: rgba, isGrey: channels === 1 };
}

function sampleSource(reader: ByteReader, kind: number, width: number, maxSample: number): () => number {
  // P1's digits need nothing between them.
  if (kind === 1) return () => readDigit(reader);
  if (kind <= 3) return () => readNumber(reader);
  if (kind > 4) return maxSample > 255 ? () => reader.u16() : () => reader.u8();
  let x = -1;
  let bits = 0;
  return () => {
    x = (x + 1) % width;
    if (x % 8 === 0) bits = reader.u8();
    return (bits >> (7 - (x % 8))) & 1;
  };
}

function skipComment(reader: ByteReader): void {
  for (let byte = HASH; byte !== CR && byte !== LF && reader.remaining > 0; ) byte = reader.u8();
}

function readDigit(reader: ByteReader): number {
  for (;;) {
    const byte = reader.u8();
    if (byte >= ZERO && byte <= NINE) return byte - ZERO;
    if (byte === HASH) skipComment(reader);
    else if (byte > SPACE) throw notANumber(reader);
  }
}

/** Also passes the one byte, or the comment, that ends the number. */
function readNumber(reader: ByteReader): number {
  let number = readDigit(reader);
  while (reader.remaining > 0) {
    const byte = reader.u8();
    if (byte === HASH) skipComment(reader);
    if (byte === HASH || byte <= SPACE) break;
    if (byte < ZERO || byte > NINE) throw notANumber(reader);
    number = number * 10 + byte - ZERO;
  }
  return number;
}

function notANumber(reader: ByteReader): FormatError {
  return new FormatError(`${SUBJECT} is damaged: expected a number at byte ${reader.offset}`);
}
