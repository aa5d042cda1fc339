// What the host calls to fit registers. It calls once a trial, so that V8 can swap in its optimised code.
import { Picture } from './common/picture';
import { Registers } from './common/registers';
import { clusterColors, clusterHamEdges } from './palette/cells';
import { Clusters } from './palette/clusters';
import { createHamFit, HamFit } from './palette/ham-fit';
import { createMixingFit, MixingFit } from './palette/mixing-fit';
import { createNearestFit, NearestFit } from './palette/nearest-fit';
import { createSamples, Samples } from './palette/samples';
import { createSliceFit, SliceFit } from './palette/slice-fit';
import { Field } from './perceptual/field';
import { LineSearch } from './search/line-search';

export function newSamples(wanted: i32, pixelsInAll: f64): usize {
  return changetype<usize>(createSamples(wanted, pixelsInAll));
}

/** `field` may be 0. Returns the number of samples so far. */
export function sampleLine(samples: usize, picture: usize, y: i32, field: usize): i32 {
  changetype<Samples>(samples).addLine(changetype<Picture>(picture), y, changetype<Field | null>(field));
  return changetype<Samples>(samples).count;
}

/** The address of the sampled pixels, one word each. */
export function samplePixels(samples: usize): usize {
  return changetype<usize>(changetype<Samples>(samples).pixels);
}

function scaleFor(channelWeights: usize): v128 {
  return f32x4.sqrt(v128.load(channelWeights));
}

export function newColorClusters(samples: usize, channelWeights: usize, count: i32): usize {
  return changetype<usize>(clusterColors(changetype<Samples>(samples), scaleFor(channelWeights), count));
}

export function newHamEdgeClusters(
  samples: usize,
  registers: usize,
  channelWeights: usize,
  count: i32,
): usize {
  return changetype<usize>(
    clusterHamEdges(
      changetype<Samples>(samples),
      changetype<Registers>(registers),
      scaleFor(channelWeights),
      count,
    ),
  );
}

export function newNearestFit(registers: usize, clusters: usize, channelWeights: usize): usize {
  return changetype<usize>(
    createNearestFit(
      changetype<Registers>(registers),
      changetype<Clusters>(clusters),
      scaleFor(channelWeights),
    ),
  );
}

export function recenterRegisters(fit: usize): void {
  changetype<NearestFit>(fit).recenter();
}

export function trySwap(fit: usize): void {
  changetype<NearestFit>(fit).trySwap();
}

export function newMixingFit(registers: usize, clusters: usize, samples: usize, field: usize): usize {
  return changetype<usize>(
    createMixingFit(
      changetype<Registers>(registers),
      changetype<Clusters>(clusters),
      changetype<Samples>(samples),
      changetype<Field>(field),
    ),
  );
}

export function tryMixingMove(fit: usize): void {
  changetype<MixingFit>(fit).tryMove();
}

export function newHamFit(search: usize, longestLine: i32, channelWeights: usize): usize {
  return changetype<usize>(
    createHamFit(changetype<LineSearch>(search), longestLine, v128.load(channelWeights)),
  );
}

export function newSliceFit(hamFit: usize, samples: usize, width: i32): usize {
  return changetype<usize>(createSliceFit(changetype<HamFit>(hamFit), changetype<Samples>(samples), width));
}

/** Fits the registers to the lines sampled since the last call. */
export function fitSlice(fit: usize, trials: i32, mostChanges: i32): void {
  changetype<SliceFit>(fit).run(trials, mostChanges);
  changetype<SliceFit>(fit).samples.count = 0;
}
