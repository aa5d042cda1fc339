import createMozJpeg from '@jsquash/jpeg/codec/dec/mozjpeg_dec.js';
import type { RgbaPicture } from '../../picture/rgba';
import { FormatError, type Notify } from '../../runtime/errors';
import { asBuffer } from '../byte-reader';
import { words } from '../fields';
import { bundledCodec, checkHeader, decodeWithLibrary } from './library';

/** libjpeg only warns of these, and fills the rest of the picture with grey. */
const LOST_PIXELS = /premature end|bad huffman code|bad arithmetic code|instead of RST/i;
const TURN_UPRIGHT = true;
const START_OF_SCAN = 0xffda;
const END_OF_IMAGE = 0xffd9;

/** The picture is turned as its EXIF orientation says. */
export function decodeJpeg(file: Uint8Array, notify?: Notify): Promise<RgbaPicture> {
  return decodeWithLibrary('JPEG', async () => {
    checkHeader(file);
    const messages: string[] = [];
    const options = { ...bundledCodec('mozjpeg_dec.wasm'), printErr: (line: string) => messages.push(line) };
    // An error ends the module, so each picture gets its own.
    const mozJpeg = await createMozJpeg(options);
    try {
      const image = mozJpeg.decode(file as Uint8Array<ArrayBuffer>, TURN_UPRIGHT);
      if (!messages.some((message) => LOST_PIXELS.test(message) || !endsLastScan(file))) {
        for (const message of messages) notify?.(`the JPEG decoder warns: ${message}`);
        return image;
      }
    } catch (fault) {
      if (messages.length === 0) throw fault;
    }
    const reason = messages.join('; ');
    if (/color conversion/i.test(reason))
      throw new FormatError('the JPEG file is CMYK; save it as RGB first');
    throw new Error(reason);
  });
}

/** libjpeg prints only its first warning, so a harmless one can hide that the file was cut short. */
function endsLastScan(file: Uint8Array): boolean {
  return asBuffer(file).lastIndexOf(words(END_OF_IMAGE)) > asBuffer(file).lastIndexOf(words(START_OF_SCAN));
}
