// Fits the empty registers to pictures that no palette shows exactly.
import type { Framebuffer } from '../picture/framebuffer';
import { bandsOf } from './bands';
import { BLACK, type Color } from './color';
import { EFFORT } from './effort';
import type { Slots } from './exact-fit';
import type { Triple } from './eye';
import { pinFlatColors } from './flat-colors';
import type { Progress } from './options';
import type { Target } from './target';
import type { Handle, Workspace } from './workspace';

/** Samples are encoded as HAM lines of this length. */
const SAMPLE_LINE = 512;

/** How many levels a trial may move a 24-bit register. */
const NUDGE_REACH = 8;

/** Undithered, every byte counts alike. A dither hides errors in red and blue more easily. */
export function channelWeights({ dither }: Target): Triple {
  return dither === 'none' ? [1, 1, 1] : [0.5, 1, 0.2];
}

interface Samples {
  handle: Handle;
  count: number;
}

export function searchPalette(
  workspace: Workspace,
  pictures: readonly Framebuffer[],
  slots: Slots,
  progress: Progress,
): Color[] {
  const { kernel, target } = workspace;

  const samples = takeSamples(workspace, pictures);
  const pinned = pinFlatColors(
    slots,
    workspace.wordsAt(kernel.samplePixels(samples.handle), samples.count),
    target,
  );
  const registers = workspace.newRegisters(
    pinned.map((color) => color ?? BLACK),
    (index) => pinned[index] === undefined,
  );
  const weights = workspace.newTriple(channelWeights(target));
  fitToNearest(workspace, registers, samples, weights);
  if (target.encoding === 'ham') fitToHamLines(workspace, registers, samples, weights);
  else if (target.dither !== 'none') fitToMixtures(workspace, registers, samples, weights, progress);
  return [...workspace.colorsOf(registers)];
}

/** Adds a line of the loaded picture. For a dither, its band must be in the field. Returns the count so far. */
export function sampleLine(
  { kernel, picture, field, target }: Workspace,
  samples: Handle,
  y: number,
): number {
  return kernel.sampleLine(samples, picture, y, target.dither === 'none' ? 0 : field);
}

function takeSamples(workspace: Workspace, pictures: readonly Framebuffer[]): Samples {
  const { encoding, dither } = workspace.target;
  const wanted = encoding === 'ham' && dither !== 'none' ? EFFORT.ditheredHamSamples : EFFORT.samples;
  const pixelsInAll = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  const samples = { handle: workspace.kernel.newSamples(wanted, pixelsInAll), count: 0 };
  for (const picture of pictures) {
    workspace.load(picture);
    for (const band of bandsOf(picture)) {
      if (dither !== 'none') workspace.analyze(band);
      for (let y = band.first; y < band.end; y++) samples.count = sampleLine(workspace, samples.handle, y);
    }
  }
  return samples;
}

function repeat(times: number, step: (done: number) => void): void {
  for (let done = 0; done < times; done++) step(done);
}

function fitToNearest(
  { kernel, target }: Workspace,
  registers: Handle,
  samples: Samples,
  weights: Handle,
): void {
  const size = Math.max(32, target.registerCount * (target.encoding === 'ehb' ? 2 : 1));
  const cellCount = size * EFFORT.cellsPerRegister;
  const clusters =
    target.encoding === 'ham'
      ? kernel.newHamEdgeClusters(samples.handle, registers, weights, cellCount)
      : kernel.newColorClusters(samples.handle, weights, cellCount);
  const fit = kernel.newNearestFit(registers, clusters, weights);
  const swaps = size * EFFORT.swapsPerRegister * (target.dither === 'none' ? 1 : EFFORT.ditheredSwapShare);
  repeat(EFFORT.recenterings, () => kernel.recenterRegisters(fit));
  repeat(swaps, () => kernel.trySwap(fit));
  repeat(EFFORT.recenterings, () => kernel.recenterRegisters(fit));
}

function fitToHamLines(workspace: Workspace, registers: Handle, samples: Samples, weights: Handle): void {
  const { kernel, target } = workspace;
  const search = kernel.newLineSearch(
    workspace.newGamut('bytes', registers),
    SAMPLE_LINE,
    EFFORT.hamRoundBeam,
  );
  const fit = kernel.newHamFit(search, SAMPLE_LINE, weights);
  repeat(target.dither === 'none' ? EFFORT.hamRounds : EFFORT.ditheredHamRounds, () => {
    for (let start = 0; start < samples.count; start += SAMPLE_LINE) {
      kernel.findHeirs(fit, samples.handle, start, Math.min(SAMPLE_LINE, samples.count - start));
    }
    kernel.moveToHeirs(fit);
  });
}

function fitToMixtures(
  { kernel, target, field }: Workspace,
  registers: Handle,
  samples: Samples,
  weights: Handle,
  progress: Progress,
): void {
  const patchCount = Math.max(EFFORT.leastPatches, target.registerCount * EFFORT.patchesPerRegister);
  const clusters = kernel.newColorClusters(samples.handle, weights, patchCount);
  const fit = kernel.newMixingFit(registers, clusters, samples.handle, field, NUDGE_REACH);
  repeat(EFFORT.mixingTrials, (done) => {
    kernel.tryMixingMove(fit);
    if (done % 64 === 0) progress(done / EFFORT.mixingTrials);
  });
}
