// Fits the empty registers to pictures that no palette shows exactly.
import type { Framebuffer } from '../picture/framebuffer';
import { BLACK, type Color } from './color';
import { EFFORT } from './effort';
import type { Slots } from './exact-fit';
import type { Triple } from './eye';
import { pinFlatColors } from './flat-colors';
import type { Progress } from './options';
import { Samples } from './sampling';
import type { Target } from './target';
import type { Handle, Workspace } from './workspace';

/** Undithered, every byte counts alike. A dither hides errors in red and blue more easily. */
export function channelWeights({ dither }: Target): Triple {
  return dither === 'none' ? [1, 1, 1] : [0.5, 1, 0.2];
}

export function searchPalette(
  workspace: Workspace,
  pictures: Iterable<Framebuffer>,
  slots: Slots,
  progress: Progress,
): Color[] {
  const { target } = workspace;

  const samples = takeSamples(workspace, pictures);
  const pinned = pinFlatColors(slots, samples.pixels(), target);
  const registers = workspace.newRegisters(
    pinned.map((color) => color ?? BLACK),
    (index) => pinned[index] === undefined,
  );
  const weights = workspace.newTriple(channelWeights(target));
  fitToNearest(workspace, registers, samples, weights);
  if (target.encoding !== 'ham' && target.dither !== 'none') {
    fitToMixtures(workspace, registers, samples, weights, progress);
  }
  return [...workspace.colorsOf(registers)];
}

function takeSamples(workspace: Workspace, pictures: Iterable<Framebuffer>): Samples {
  const { encoding, dither } = workspace.target;
  const wanted = encoding === 'ham' && dither !== 'none' ? EFFORT.ditheredHamSamples : EFFORT.samples;
  const samples = new Samples(workspace, wanted, workspace.pixelsInAll);
  for (const picture of pictures) samples.add(picture);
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
  const share = target.dither === 'none' ? 1 : EFFORT.ditheredShare;
  const cellCount = Math.min(size * EFFORT.cellsPerRegister * share, EFFORT.mostCells);
  const clusters =
    target.encoding === 'ham'
      ? kernel.newHamEdgeClusters(samples.handle, registers, weights, cellCount)
      : kernel.newColorClusters(samples.handle, weights, cellCount);
  const fit = kernel.newNearestFit(registers, clusters, weights);

  repeat(EFFORT.recenterings, () => kernel.recenterRegisters(fit));
  repeat(size * EFFORT.swapsPerRegister * share, () => kernel.trySwap(fit));
  repeat(EFFORT.recenterings, () => kernel.recenterRegisters(fit));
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
  const fit = kernel.newMixingFit(registers, clusters, samples.handle, field);
  repeat(EFFORT.mixingTrials, (done) => {
    kernel.tryMixingMove(fit);
    if (done % 64 === 0) progress(done / EFFORT.mixingTrials);
  });
}
