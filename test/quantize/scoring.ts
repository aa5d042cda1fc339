// Scores the quantizer on a folder of PNG pictures, for the tests and for the table in docs/quantizer.md.

import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Framebuffer } from '../../src/picture/framebuffer';
import type { Colors, Dither } from '../../src/quantize/options';
import { quantize } from '../../src/quantize/quantize';
import { DEFAULT_AMIGA_MODE } from '../../src/screen/mode';
import { scanOut } from '../../src/screen/scan-out';
import { psnr, readPng, writePng } from '../support/pictures';

export interface QualityGoal {
  name: string;
  colors: Colors;
  /** The most that the default dither may score on the corpus, and the least that no dither may. */
  butteraugli: number;
  unditheredPsnr: number;
}

export const QUALITY_GOALS: QualityGoal[] = [
  { name: 'HAM6', colors: { kind: 'ham', depth: 6 }, butteraugli: 1.73, unditheredPsnr: 32.8 },
  {
    name: 'Sliced HAM6, SHAM',
    colors: { kind: 'ham', depth: 6, sliced: 'sham' },
    butteraugli: 1.72,
    unditheredPsnr: 33.3,
  },
  {
    name: 'Sliced HAM6, PCHG',
    colors: { kind: 'ham', depth: 6, sliced: 'pchg' },
    butteraugli: 1.72,
    unditheredPsnr: 33.3,
  },
  { name: 'HAM8', colors: { kind: 'ham', depth: 8 }, butteraugli: 0.7, unditheredPsnr: 39.3 },
  { name: 'EHB', colors: { kind: 'ehb' }, butteraugli: 2.4, unditheredPsnr: 32.1 },
  { name: '32 colours', colors: { kind: 'fitted', count: 32 }, butteraugli: 2.68, unditheredPsnr: 31.3 },
  { name: '16 colours', colors: { kind: 'fitted', count: 16 }, butteraugli: 4.3, unditheredPsnr: 28.9 },
  {
    name: '256 colours, AGA',
    colors: { kind: 'fitted', count: 256 },
    butteraugli: 0.9,
    unditheredPsnr: 40.3,
  },
];

export interface Scores {
  butteraugli: number;
  psnr: number;
  unditheredPsnr: number;
}

/** Means over the folder's pictures, with a free border. Pictures of 400 lines or more are laced. */
export function scoreFolder(folder: string, colors: Colors, scratchFolder: string): Scores {
  const names = readdirSync(folder).filter((name) => name.endsWith('.png'));
  const resultPath = join(scratchFolder, 'result.png');
  const means = { butteraugli: 0, psnr: 0, unditheredPsnr: 0 };
  for (const path of names.map((name) => join(folder, name))) {
    const picture = readPng(path);
    const mode = { ...DEFAULT_AMIGA_MODE, laced: picture.height >= 400 };
    const shown = (dither: Dither): Framebuffer =>
      scanOut(quantize(picture, { mode, colors, dither, border: 'free' }));
    const dithered = shown('perceptual');
    writePng(resultPath, dithered);
    means.butteraugli += butteraugli(path, resultPath) / names.length;
    means.psnr += psnr(picture, dithered) / names.length;
    means.unditheredPsnr += psnr(picture, shown('none')) / names.length;
  }
  return means;
}

function butteraugli(sourcePath: string, resultPath: string): number {
  const report = execFileSync('butteraugli_main', [sourcePath, resultPath, '--pnorm', '3'], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  return Number(/3-norm: (\S+)/.exec(report)?.[1]);
}
