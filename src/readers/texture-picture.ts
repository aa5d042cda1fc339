import type { RgbaPicture } from '../picture/rgba';
import { type Notify, RetrorayError } from '../runtime/errors';
import { quoteName } from './named-files';

/** A texture that is missing or cannot be decoded is named, and the model is drawn without it. */
export async function decodeTexture(
  name: string,
  bytes: Uint8Array | undefined,
  notify?: Notify,
  decodeOwnFormat?: (bytes: Uint8Array) => RgbaPicture,
): Promise<RgbaPicture | undefined> {
  const remark: Notify = (message) => notify?.(`the texture ${quoteName(name)}${message}`);
  if (!bytes) {
    remark(' is missing or unreadable, and is left out');
    return undefined;
  }
  const { decodeRgba } = await import('../formats/decode-picture');
  try {
    if (decodeOwnFormat) return decodeOwnFormat(bytes);
    return await decodeRgba(bytes, { fileName: name, notify: (message) => remark(`: ${message}`) });
  } catch (fault) {
    if (!(fault instanceof RetrorayError)) throw fault;
    remark(` is left out: ${fault.message}`);
    return undefined;
  }
}
