// Fits HAM registers to a slice of one or two lines, starting from those of the slice above.
import { create } from '../../memory/arena';
import { bytesOf } from '../common/color';
import { createList, List } from '../common/list';
import { randomBelow } from '../common/random';
import { Registers } from '../common/registers';
import { dot, mul, sub, UNREACHABLE } from '../common/vector';
import { HamFit } from './ham-fit';
import { drawIndex, randomFreeRegister, serving } from './moves';
import { Samples } from './samples';

/** One trial in this many moves registers to their heirs; the others send one to a badly shown pixel. */
const SETTLING_PERIOD = 6;

@unmanaged
export class SliceFit {
  fit!: HamFit;
  registers!: Registers;
  /** The slice's pixels, line after line. */
  samples!: Samples;
  width!: i32;
  above!: List<u32>;
  best!: List<u32>;
  bestError!: f32;
  /** From the best encoding so far: where each register's heirs want it, and how much it is used. */
  settled!: List<u32>;
  uses!: List<f32>;
  /** Running totals of the error that the best encoding has beyond rounding. */
  runningErrors!: List<f32>;
  encoded!: List<u32>;

  run(trials: i32, mostChanges: i32): void {
    const registers = this.registers;
    this.above.copy(registers.colors, registers.count);
    this.bestError = UNREACHABLE;
    this.tryRegisters();
    for (let trial = 1; trial <= trials && this.runningErrors.at(this.samples.count - 1) > 0; trial++) {
      if (trial % SETTLING_PERIOD === 0) this.settle(mostChanges);
      else this.sendToBadPixel(mostChanges);
      if (this.countChanges(this.best) > 0) this.tryRegisters();
      registers.colors.copy(this.best, registers.count);
    }
  }

  private settle(mostChanges: i32): void {
    const registers = this.registers;
    for (let index = 0; index < registers.freeCount; index++) {
      this.change(registers.free.at(index), this.settled.at(registers.free.at(index)), mostChanges);
    }
  }

  private sendToBadPixel(mostChanges: i32): void {
    const registers = this.registers;
    const bytes = bytesOf(this.samples.pixels.at(drawIndex(this.runningErrors, this.samples.count)));
    const color = randomBelow(2) ? registers.round(bytes) : serving(registers, bytes);
    const isFull = this.countChanges(this.above) >= mostChanges;
    // The least used of a few, so that no register is picked every time.
    let victim = -1;
    for (let draw = 0; draw < 6; draw++) {
      const register = randomFreeRegister(registers);
      if (isFull && registers.colors.at(register) === this.above.at(register)) continue;
      if (victim < 0 || this.uses.at(register) < this.uses.at(victim)) victim = register;
    }
    if (victim >= 0) this.change(victim, color, mostChanges);
  }

  private change(register: i32, color: u32, mostChanges: i32): void {
    const colors = this.registers.colors;
    const before = colors.at(register);
    colors.set(register, color);
    if (this.countChanges(this.above) > mostChanges) colors.set(register, before);
  }

  private countChanges(from: List<u32>): i32 {
    let changes = 0;
    for (let register = 0; register < this.registers.count; register++) {
      changes += i32(this.registers.colors.at(register) !== from.at(register));
    }
    return changes;
  }

  /** Encodes the slice, and keeps the registers if they are the best yet. */
  private tryRegisters(): void {
    const fit = this.fit;
    const samples = this.samples;
    fit.search.gamut.refresh();
    fit.forgetHeirs();
    let error: f32 = 0;
    for (let start = 0; start < samples.count; start += this.width) {
      error += fit.encode(samples.pixels.from(start), samples.weights.from(start), this.width);
      fit.findHeirs(samples.pixels.from(start), samples.weights.from(start), this.width);
      this.encoded.from(start).copy(fit.encoded, this.width);
    }
    if (error >= this.bestError) return;
    this.bestError = error;
    this.best.copy(this.registers.colors, this.registers.count);
    for (let register = 0; register < this.registers.count; register++) {
      this.settled.set(register, fit.colorForHeirs(register));
      this.uses.set(register, fit.useOf(register));
    }
    this.findBadPixels();
  }

  private findBadPixels(): void {
    let total: f32 = 0;
    for (let index = 0; index < this.samples.count; index++) {
      const bytes = bytesOf(this.samples.pixels.at(index));
      const error = sub(bytes, bytesOf(this.encoded.at(index)));
      const rounding = sub(bytes, bytesOf(this.registers.round(bytes)));
      const excess = dot(sub(mul(error, error), mul(rounding, rounding)), this.fit.channelWeights);
      total += excess * sqrt(abs(excess)) * this.samples.weights.at(index);
      this.runningErrors.set(index, total);
    }
  }
}

export function createSliceFit(fit: HamFit, samples: Samples, width: i32): SliceFit {
  const slices = create<SliceFit>();
  const registers = fit.search.gamut.registers;
  slices.fit = fit;
  slices.registers = registers;
  slices.samples = samples;
  slices.width = width;
  slices.above = createList<u32>(registers.count);
  slices.best = createList<u32>(registers.count);
  slices.settled = createList<u32>(registers.count);
  slices.uses = createList<f32>(registers.count);
  slices.runningErrors = createList<f32>(samples.capacity);
  slices.encoded = createList<u32>(samples.capacity);
  return slices;
}
