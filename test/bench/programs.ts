import { dirname, join } from 'node:path';
import type { Framebuffer, Size } from '../../src/picture/framebuffer';
import type { RayCounts } from '../../src/render/trace-job';
import { CLI } from '../support/command';
import { readPng } from '../support/pictures';
import { FOLDER, type Measurement, runProcess } from './measure';

export function retroray(...args: string[]): Measurement & { counts: RayCounts } {
  const run = runProcess(process.execPath, [CLI, ...args, '--stats', '--no-show']);
  const { rays, ms } = JSON.parse(run.stdout);
  return {
    ...run,
    traceMs: ms.trace,
    readMs: ms.read,
    counts: rays,
    rays: rays.eye + rays.reflect + rays.refract + rays.shadow,
  };
}

/** A file that a run has written, as pixels. */
export function resultOf(file: string): Framebuffer {
  if (!file.endsWith('.png')) runProcess(process.execPath, [CLI, file, '-o', `${file}.png`]);
  return readPng(join(FOLDER, file.endsWith('.png') ? file : `${file}.png`));
}

/** One ray a pixel and POV-Ray's default depth of 5. */
export function povray(
  scene: string,
  { width, height }: Size,
  threads: number,
  ...switches: string[]
): Measurement {
  const run = runProcess('povray', [
    `+I${scene}`,
    '+Opovray.png',
    `+W${width}`,
    `+H${height}`,
    '-A',
    '-D',
    `+WT${threads}`,
    `+L${dirname(scene)}`,
    ...switches,
  ]);
  const ms = (phase: string): number =>
    1000 * Number(new RegExp(`${phase} Time:.*\\(([\\d.]+) seconds\\)`).exec(run.stderr)?.[1] ?? 0);
  // Bounce light is part of our tracing. Photons are not counted, since we leave them out.
  return { ...run, traceMs: ms('Trace') + ms('Radiosity'), readMs: ms('Parse') };
}

export function tachyon(scene: string, { width, height }: Size, threads: number): Measurement {
  const options = `-raydepth 5 -numthreads ${threads} -res ${width} ${height} -o tachyon.tga`;
  const run = runProcess('tachyon-nox', [scene, ...options.split(' ')]);
  return { ...run, traceMs: 1000 * Number(/Ray Tracing Time:\s*([\d.]+)/.exec(run.stdout)?.[1]) };
}

/** The options that make retroray trace the rays that the peers and Haines's table do. */
export function likePeers({ width, height }: Size, threads: number): string[] {
  return `--size ${width}x${height} --samples 1 --depth 5 --cutoff 0 --threads ${threads}`.split(' ');
}
