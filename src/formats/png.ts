// Writing PNG. pngjs, which reads PNG for us, cannot write a text chunk.
import { deflateSync } from 'node:zlib';
import type { Framebuffer } from '../picture/framebuffer';
import { hasTag } from './byte-reader';
import { PNG_SIGNATURE } from './detect';
import { ascii, bytes, longs } from './fields';
import { pngChunk, pngChunks } from './png-chunks';
import { type SourceOption, sourceNote } from './source-note';

const COMMENT_KEYWORD = 'Comment\0';
const BIT_DEPTH = 8;
const TRUE_COLOR = 2;
const FILTER_UP = 2;

/** Eight-bit RGB with no gamma or profile chunk, so that every reader gives back the same bytes. */
export function encodePng(picture: Framebuffer, { source }: SourceOption = {}): Uint8Array {
  return Buffer.concat([
    ascii(PNG_SIGNATURE),
    pngChunk('IHDR', longs(picture.width, picture.height), bytes(BIT_DEPTH, TRUE_COLOR, 0, 0, 0)),
    ...(source === undefined ? [] : [pngChunk('tEXt', ascii(COMMENT_KEYWORD), sourceNote(source))]),
    pngChunk('IDAT', deflateSync(filteredRows(picture), { level: 3 })),
    pngChunk('IEND'),
  ]);
}

function filteredRows({ width, height, rgb }: Framebuffer): Uint8Array {
  const rowBytes = width * 3;
  const rows = new Uint8Array((rowBytes + 1) * height);
  rows.set(rgb.subarray(0, rowBytes), 1);
  for (let from = rowBytes, to = rowBytes + 1; to < rows.length; ) {
    rows[to++] = FILTER_UP;
    for (const end = from + rowBytes; from < end; from++) rows[to++] = rgb[from] - rgb[from - rowBytes];
  }
  return rows;
}

export function* pngComments(file: Uint8Array): Generator<Uint8Array> {
  for (const [type, data] of pngChunks(file)) {
    if (type === 'tEXt' && hasTag(data, 0, COMMENT_KEYWORD)) yield data.subarray(COMMENT_KEYWORD.length);
  }
}
