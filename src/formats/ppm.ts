import type { Framebuffer } from '../picture/framebuffer';
import { ascii } from './fields';

/** Netpbm's binary P6 form. */
export function encodePpm({ width, height, rgb }: Framebuffer): Uint8Array {
  return Buffer.concat([ascii(`P6\n${width} ${height}\n255\n`), rgb]);
}
