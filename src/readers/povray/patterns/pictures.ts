import { extname } from 'node:path';
import { RetrorayError } from '../../../runtime/errors';
import { fullSampleOf, type Raster } from '../../../scene/layered/image';
import { GRAY_WEIGHTS } from '../language/expressions';
import type { Parser } from '../language/parser';

/** For each type of file, the endings that its name may have, or leave out. */
const EXTENSIONS: Readonly<Record<string, readonly string[]>> = {
  gif: ['.gif'],
  hdr: ['.hdr'],
  iff: ['.iff'],
  jpeg: ['.jpg', '.jpeg'],
  pgm: ['.pgm'],
  png: ['.png'],
  pot: ['.pot', '.gif'],
  ppm: ['.ppm'],
  sys: ['.tga'],
  tga: ['.tga'],
  bmp: ['.bmp'],
  exr: ['.exr'],
  tiff: ['.tif', '.tiff'],
};
const UNREAD_TYPES = new Set(['bmp', 'exr', 'tiff']);

interface Decoding {
  bytes?: Uint8Array;
  result?: Raster | RetrorayError;
  remarks?: string[];
}

/** The last that was read of each file. It outlasts a reading, which must start again to wait for a decoder. */
const decodings = new Map<string, Decoding>();

/** For a picture that is not yet decoded. It has a full palette, so that no item is refused for it. */
const STAND_IN: Raster = {
  width: 2,
  height: 2,
  samples: new Uint8Array(4 * 256).fill(255),
  indices: new Uint8Array(4).fill(128),
};

/** A type and a file's name, or a function and the size at which to sample it. */
export function readPicture(parser: Parser): Raster {
  if (parser.accept('function')) return parser.draft.patterns.readFunctionPicture(parser);
  const stated = parser.word in EXTENSIONS ? parser.word : undefined;
  if (stated) parser.advance();
  else if (parser.atString) parser.noteLaterSyntax();
  else parser.expected("a picture's type and name");
  const name = parser.fileName();
  const ending = extname(name).toLowerCase();
  const type = stated ?? Object.keys(EXTENSIONS).find((each) => EXTENSIONS[each].includes(ending)) ?? 'png';
  if (UNREAD_TYPES.has(type)) parser.unsupported(`a picture of type ${type}`);

  const { path, bytes } = parser.file(name, ...EXTENSIONS[type]);
  const key = `${type} ${parser.rules.clearsAnyPicture} ${path}`;
  const decoding = decodings.get(key) ?? {};
  decodings.set(key, decoding);
  if (decoding.bytes !== bytes && !(decoding.bytes && Buffer.compare(decoding.bytes, bytes) === 0)) {
    Object.assign(decoding, { bytes, result: undefined });
  }
  const { result } = decoding;
  if (!result) {
    const { clearsAnyPicture } = parser.rules;
    parser.reading.guessUntil(() => decode(decoding, type, clearsAnyPicture), parser.taken);
    return STAND_IN;
  }
  if (result instanceof RetrorayError) parser.fail(`${name}: ${result.message}`);
  for (const remark of decoding.remarks ?? []) parser.remarkOnce(`${name}: ${remark}`);
  return result;
}

async function decode(decoding: Decoding, type: string, hasClearGifs: boolean): Promise<void> {
  if (decoding.result) return;
  const { decodeRaster, joinHalves } = await import('../../../formats/raster');
  const remarks: string[] = [];
  decoding.remarks = remarks;
  try {
    const fileName = EXTENSIONS[type][0];
    const raster = await decodeRaster(decoding.bytes as Uint8Array, {
      fileName,
      hasClearGifs,
      notify: (text) => remarks.push(text),
    });
    decoding.result = type === 'pot' ? joinHalves(raster) : raster;
  } catch (fault) {
    if (!(fault instanceof RetrorayError)) throw fault;
    decoding.result = fault;
  }
}

/** What a height field makes of each pixel, top row first. Of 8-bit colours, red is the high byte and green the low. */
export function heightsOf(raster: Raster): Uint16Array {
  const { width, height, samples, indices, isGrey } = raster;
  const heights = new Uint16Array(width * height);
  const scale = 65535 / fullSampleOf(raster);
  const [red, green, blue] = isGrey
    ? [1, 0, 0]
    : samples instanceof Uint8Array
      ? [256 / 257, 1 / 257, 0]
      : GRAY_WEIGHTS;
  for (let pixel = 0, at = 0; pixel < heights.length; pixel++, at += 4) {
    const level = indices
      ? indices[pixel] * 256
      : scale * (red * samples[at] + green * samples[at + 1] + blue * samples[at + 2]);
    heights[pixel] = Math.min(Math.max(Math.round(level), 0), 65535);
  }
  return heights;
}
