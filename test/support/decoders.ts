// Decoders that are not ours, to check the files that we write.
import { execFileSync } from 'node:child_process';
import type { Framebuffer } from '../../src/picture/framebuffer';

export function run(program: string, args: string[], input?: Uint8Array): Buffer {
  return execFileSync(program, args, { input, maxBuffer: 2 ** 28, stdio: 'pipe' });
}

function fromPpm(ppm: Buffer): Framebuffer {
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(ppm.toString('latin1', 0, 32)) ?? [];
  return { width: Number(width), height: Number(height), rgb: Uint8Array.from(ppm.subarray(header.length)) };
}

export function ffmpegDecode(path: string): Framebuffer {
  return fromPpm(
    run('ffmpeg', ['-v', 'error', '-i', path, '-pix_fmt', 'rgb24', '-c:v', 'ppm', '-f', 'image2pipe', '-']),
  );
}

export function netpbmDecode(ilbm: Uint8Array): Framebuffer {
  return fromPpm(run('pamdepth', ['255'], run('ilbmtoppm', [], ilbm)));
}

export function magickDecode(file: Uint8Array, format: string, ...operations: string[]): Framebuffer {
  return fromPpm(run('convert', [`${format}:-`, ...operations, '-strip', '-depth', '8', 'ppm:-'], file));
}

/** The most that any channel of any pixel differs; infinite if the sizes do. */
export function largestDifference(a: Framebuffer, b: Framebuffer): number {
  if (a.width !== b.width || a.height !== b.height) return Number.POSITIVE_INFINITY;
  return a.rgb.reduce((largest, byte, i) => Math.max(largest, Math.abs(byte - b.rgb[i])), 0);
}
