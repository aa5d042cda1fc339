import { FormatError, type Notify } from '../../runtime/errors';
import type { Screen } from '../../screen/screen';
import { ByteReader } from '../byte-reader';
import { readBitmap, skipPixelPattern } from './bitmap';
import { Canvas } from './canvas';
import { isEmpty, type Rect, readRect, readRegion } from './geometry';
import { locatePict, VERSION_TAGS } from './locate';
import { drawnBy, Opcode, skipData } from './opcodes';
import { readQuickTimeImage } from './quicktime';
import { isArithmetic, oldColor } from './transfer';

const EXTENDED_HEADER = -2;

/** Paints a picture's bitmaps. What else it draws is named through `notify`, and left out. */
export async function decodePict(file: Uint8Array, notify?: Notify): Promise<{ screen: Screen }> {
  const located = locatePict(file);
  if (!located) throw new FormatError('not a PICT file');
  const { version, picture } = located;
  const reader = new ByteReader(picture, 'the PICT');
  const canvas = new Canvas(readFrame(reader, version));
  const undrawn = new Set<string>();

  const nextOpcode = (): number => {
    if (version === 1) return reader.u8();
    reader.skip(reader.offset & 1);
    return reader.u16();
  };
  for (let opcode = nextOpcode(); opcode !== Opcode.end; opcode = nextOpcode()) {
    const image =
      opcode === Opcode.compressedQuickTime ? await readQuickTimeImage(reader, notify) : undefined;
    if (typeof image === 'object') canvas.paint(image);
    const leftOut = image ?? perform(opcode, reader, canvas);
    if (typeof leftOut === 'string') undrawn.add(leftOut);
  }

  const names = [...undrawn].join(', ');
  if (canvas.painted.length === 0) {
    throw new FormatError(
      `the PICT holds no bitmap${names && `, only what retroray does not draw: ${names}`}`,
    );
  }
  if (names) notify?.(`only the PICT's bitmaps are shown; not drawn: ${names}`);
  return { screen: canvas.toScreen() };
}

/** An extended header gives the frame at the picture's own resolution, where the first frame is at 72 dpi. */
function readFrame(reader: ByteReader, version: 1 | 2): Rect {
  reader.skip(2);
  let frame = readRect(reader);
  const opcodesStart = reader.skip(VERSION_TAGS[version].length) + VERSION_TAGS[version].length;
  if (version === 2 && reader.u16() === Opcode.header && reader.s16() === EXTENDED_HEADER) {
    reader.skip(10);
    const ownFrame = readRect(reader);
    if (!isEmpty(ownFrame)) frame = ownFrame;
  }
  reader.offset = opcodesStart;
  if (isEmpty(frame)) throw new FormatError('the PICT holds no picture: its frame is empty');
  return frame;
}

/** Gives the name of what the opcode would have drawn, if that is left out. */
function perform(opcode: number, reader: ByteReader, canvas: Canvas): string | undefined {
  const readColor = (): number =>
    [16, 8, 0].reduce((color, shift) => color | ((reader.u16() >> 8) << shift), 0);
  switch (opcode) {
    case Opcode.clip:
      canvas.clip = readRegion(reader);
      break;
    case Opcode.origin:
      canvas.moveOrigin(reader.s16(), reader.s16());
      break;
    case Opcode.foreground:
    case Opcode.oldForeground:
      canvas.inks.foreground = opcode === Opcode.foreground ? readColor() : oldColor(reader.u32());
      break;
    case Opcode.background:
    case Opcode.oldBackground:
      canvas.inks.background = opcode === Opcode.background ? readColor() : oldColor(reader.u32());
      break;
    case Opcode.backgroundPattern:
    case Opcode.penPattern:
    case Opcode.fillPattern:
      skipPixelPattern(reader);
      break;
    case Opcode.bitsRect:
    case Opcode.bitsRegion:
    case Opcode.packBitsRect:
    case Opcode.packBitsRegion:
    case Opcode.directBitsRect:
    case Opcode.directBitsRegion: {
      const bitmap = readBitmap(opcode, reader);
      canvas.paint(bitmap);
      return isArithmetic(bitmap) ? 'blending effects' : undefined;
    }
    default:
      skipData(opcode, reader);
  }
  return drawnBy(opcode);
}
