// Fits registers for what a dither can mix from them, by trying one change at a time on the hardware's own grid.
import { create } from '../../memory/arena';
import { bytesOf } from '../common/color';
import { createList, List } from '../common/list';
import { Matrix } from '../common/matrix';
import { randomBelow } from '../common/random';
import { HALF_BRIGHT_OFFSET, Registers } from '../common/registers';
import { add, dot, mul, splat } from '../common/vector';
import { Field } from '../perceptual/field';
import { createColorTable } from '../search/color-table';
import { Cluster, Clusters } from './clusters';
import { createMixer, Mixer, Mixture, Patch } from './mixture';
import { drawIndex, nudged, randomFreeRegister, serving } from './moves';
import { Samples } from './samples';

/** One trial in this many sends a register to a costly patch; the others nudge one. */
const JUMP_PERIOD = 5;
const NUDGE_REACH = 8;

@unmanaged
export class MixingFit {
  registers!: Registers;
  mixer!: Mixer;
  count!: i32;
  patches!: List<Patch>;
  /** A pixel from each patch. */
  examples!: List<u32>;
  mixtures!: List<Mixture>;
  runningCosts!: List<f32>;
  /** The patches that the trial has mixed anew, and their mixtures. */
  changed!: List<i32>;
  trialMixtures!: List<Mixture>;
  changedCount!: i32;

  mixAll(): void {
    this.mixer.table.load(this.registers);
    for (let index = 0; index < this.count; index++)
      this.mixer.mix(this.patches.at(index), this.mixtures.at(index));
    this.total();
  }

  tryMove(): void {
    const registers = this.registers;
    const register = randomFreeRegister(registers);
    const before = registers.colors.at(register);
    const color = randomBelow(JUMP_PERIOD)
      ? nudged(registers, before, NUDGE_REACH)
      : serving(registers, bytesOf(this.examples.at(drawIndex(this.runningCosts, this.count))));
    registers.colors.set(register, color);
    this.mixer.table.load(registers);
    if (this.remix(register, color) >= 0) {
      registers.colors.set(register, before);
      return;
    }
    for (let index = 0; index < this.changedCount; index++) {
      this.mixtures.from(this.changed.at(index)).copy(this.trialMixtures.from(index), 1);
    }
    this.total();
  }

  /** Mixes anew the patches that used the register or could use its new colour. Returns the change in cost. */
  private remix(register: i32, color: u32): f32 {
    const hasTwin = this.registers.hasHalfBrights;
    const registerMask = hasTwin ? HALF_BRIGHT_OFFSET - 1 : 255;
    const light = this.mixer.table.curve.of(color);
    const twinLight = this.mixer.table.curve.of(this.registers.halve(color));
    let change: f32 = 0;
    this.changedCount = 0;
    for (let index = 0; index < this.count; index++) {
      const patch = this.patches.at(index);
      const mixture = this.mixtures.at(index);
      const isAffected =
        mixture.uses(register, registerMask) ||
        inline.always(wants(patch, mixture, light)) ||
        (hasTwin && inline.always(wants(patch, mixture, twinLight)));
      if (!isAffected) continue;
      const trial = this.trialMixtures.at(this.changedCount);
      this.changed.set(this.changedCount++, index);
      this.mixer.mix(patch, trial);
      change += patch.area * (annoyance(trial) - annoyance(mixture));
    }
    return change;
  }

  private total(): void {
    let cost: f32 = 0;
    for (let index = 0; index < this.count; index++) {
      cost += this.patches.at(index).area * annoyance(this.mixtures.at(index));
      this.runningCosts.set(index, cost);
    }
  }
}

/** Whether blending in this colour would take more than a trifle off the cost. */
function wants(patch: Patch, mixture: Mixture, light: v128): bool {
  const error = patch.errorOf(light);
  const appetite = mixture.appetiteFor(error, patch.grainOf(error));
  const toward = f32x4.sub(error, mixture.bias);
  return appetite * abs(appetite) > 0.01 * mixture.cost() * dot(toward, toward);
}

/** Grows faster than the cost, so that a small object in a wrong colour outweighs a large area that is a little off. */
function annoyance(mixture: Mixture): f32 {
  const cost = abs(mixture.cost());
  return cost * sqrt(cost);
}

function describePatch(
  patch: Patch,
  cluster: Cluster,
  clusters: Clusters,
  samples: Samples,
  field: Field,
): void {
  let light = splat(0);
  let grain = splat(0);
  let bias = splat(0);
  for (let index = cluster.start; index < cluster.end; index++) {
    const sample = clusters.points.at(index).sample;
    light = add(light, field.light.of(samples.pixels.at(sample)));
    grain = add(grain, samples.visibilities.at(sample).grain);
    bias = add(bias, samples.visibilities.at(sample).bias);
  }

  patch.area = <f32>(cluster.end - cluster.start);
  patch.light = f32x4.div(light, splat(patch.area));
  patch.grainWeights = f32x4.replace_lane(f32x4.div(grain, bias), 3, 0);
  const gains = f32x4.sqrt(f32x4.div(bias, splat(patch.area)));
  const matrix = create<Matrix>();
  field.eye.linearize(field.eye.sensitivity(field.eye.cones(patch.light)), matrix);
  matrix.first = mul(matrix.first, gains);
  matrix.second = mul(matrix.second, gains);
  matrix.third = mul(matrix.third, gains);
  patch.errorFromLight = matrix;
}

export function createMixingFit(
  registers: Registers,
  clusters: Clusters,
  samples: Samples,
  field: Field,
): MixingFit {
  const fit = create<MixingFit>();
  const count = clusters.count;
  fit.registers = registers;
  fit.mixer = createMixer(createColorTable(field.light));
  fit.count = count;

  fit.patches = createList<Patch>(count);
  fit.examples = createList<u32>(count);
  fit.mixtures = createList<Mixture>(count);
  fit.trialMixtures = createList<Mixture>(count);
  fit.changed = createList<i32>(count);
  fit.runningCosts = createList<f32>(count);
  for (let index = 0; index < count; index++) {
    const cluster = clusters.items.at(index);
    describePatch(fit.patches.at(index), cluster, clusters, samples, field);
    fit.examples.set(index, samples.pixels.at(clusters.points.at(cluster.start).sample));
  }
  fit.mixAll();
  return fit;
}
