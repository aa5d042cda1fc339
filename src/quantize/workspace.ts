import type * as Exports from '#kernel/quantizer';
import { LINEAR_FROM_SRGB } from '../picture/color-space';
import type { Framebuffer, Size } from '../picture/framebuffer';
import { createKernel, joinKernel, type Kernel } from '../runtime/kernel-module';
import { type Band, bandPixels } from './bands';
import type { Color } from './color';
import { eyeFor, type Triple } from './eye';
import { seenFromStored } from './gamma';
import type { Target } from './target';

/** The address of an object in the kernel. */
export type Handle = number;

type Instance = Kernel<typeof Exports> & { emptyMark: number };

/** Shared memory is slow to be collected, so a program that folds many pictures is given the same again. */
let spare: WeakRef<Instance> | undefined;

function emptyKernel(): Instance {
  const used = spare?.deref();
  spare = undefined;
  used?.exports.rewindArena(used.emptyMark);
  // A new instance starts its random numbers afresh.
  const kernel = used
    ? joinKernel<typeof Exports>(used.module, used.memory)
    : createKernel<typeof Exports>('quantizer');
  return { ...kernel, emptyMark: kernel.exports.arenaMark() };
}

/** One kernel, with a picture in it and room for the largest of a job's. */
export class Workspace {
  readonly kernel: typeof Exports;
  readonly picture: Handle;
  readonly field: Handle;
  readonly perceptualDither: Handle;
  readonly widest: number;
  readonly pixelsInAll: number;
  private readonly instance: Instance;
  private readonly memory: WebAssembly.Memory;
  private readonly curves: { light: Handle; bytes: Handle };
  private held?: Handle;
  private loaded?: Framebuffer;
  private analyzedTop?: number;

  constructor(
    readonly target: Target,
    sizes: readonly Size[],
  ) {
    this.instance = emptyKernel();
    const { exports: kernel, memory } = this.instance;
    const most = (measure: (size: Size) => number): number =>
      sizes.reduce((most, size) => Math.max(most, measure(size)), 0);
    this.kernel = kernel;
    this.memory = memory;
    this.picture = kernel.newPicture(most(({ width, height }) => width * height));
    this.curves = { light: kernel.newCurve(), bytes: kernel.newCurve() };
    new Float32Array(memory.buffer, kernel.curveValues(this.curves.light) >>> 0).set(LINEAR_FROM_SRGB);
    this.field = kernel.newField(this.newEye(), this.curves.light, this.picture, most(bandPixels));
    this.pixelsInAll = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
    this.widest = most(({ width }) => width);
    this.perceptualDither = kernel.newPerceptualDither(this.field, this.widest, most(bandPixels));
  }

  /** Call last. */
  release(): void {
    spare = new WeakRef(this.instance);
  }

  load(picture: Framebuffer): void {
    if (picture === this.loaded) return;
    this.bytesAt(this.kernel.pictureBuffer(this.picture), picture.rgb.length).set(picture.rgb);
    this.kernel.setPictureSize(this.picture, picture.width, picture.height);
    for (let y = picture.height - 1; y >= 0; y--) this.kernel.loadLine(this.picture, y);
    this.loaded = picture;
    this.analyzedTop = undefined;
  }

  /** Brings a band of the loaded picture into the field. */
  analyze({ top, bottom }: Band): void {
    if (top === this.analyzedTop) return;
    this.kernel.setBand(this.field, top, bottom);
    for (let y = top; y < bottom; y++) this.kernel.analyzeDownward(this.field, y);
    for (let y = bottom - 1; y >= top; y--) this.kernel.analyzeUpward(this.field, y);
    this.analyzedTop = top;
  }

  /** Each pixel's colour and code, as encoded so far. A live view, good until the kernel next allocates. */
  shown(pixelCount: number): Uint32Array {
    return this.wordsAt(this.kernel.pictureBuffer(this.picture), pixelCount);
  }

  /** Live views of the pixels that encoding must leave as they are, and of what the picture shows to start with. */
  holds(pixelCount: number): { pixels: Uint32Array; isHeld: Uint8Array; shown: Uint32Array } {
    this.held ??= this.kernel.addHolds(this.picture, pixelCount);
    return {
      pixels: this.wordsAt(this.kernel.heldPixels(this.held), pixelCount),
      isHeld: this.bytesAt(this.kernel.heldFlags(this.held), pixelCount),
      shown: this.shown(pixelCount),
    };
  }

  get isHolding(): boolean {
    return this.held !== undefined;
  }

  /** Gives back what some work allocates in the kernel. */
  forAWhile(work: () => void): void {
    const mark = this.kernel.arenaMark();
    work();
    this.kernel.rewindArena(mark);
  }

  newRegisters(colors: readonly Color[], isFree: (index: number) => boolean = () => false): Handle {
    const { registerBits, encoding, reserved } = this.target;
    const registers = this.kernel.newRegisters(colors.length, registerBits, encoding === 'ehb');
    for (const index of colors.keys()) {
      this.kernel.describeRegister(registers, index, !reserved.has(index), isFree(index));
    }
    this.wordsAt(this.kernel.registerColors(registers), colors.length).set(colors);
    return registers;
  }

  /** A live view, good until the kernel next allocates. */
  colorsOf(registers: Handle): Uint32Array {
    return this.wordsAt(this.kernel.registerColors(registers), this.target.registerCount);
  }

  /** What a pixel can be, with errors measured in light or in bytes. */
  newGamut(curve: 'light' | 'bytes', registers: Handle): Handle {
    const levels = seenFromStored(Uint8Array.from(this.target.levels), this.target);
    const address = this.kernel.newBytes(levels.length);
    this.bytesAt(address, levels.length).set(levels);
    const gamut = this.kernel.newGamut(
      this.curves[curve],
      registers,
      address,
      levels.length,
      this.target.keptBits,
    );
    this.kernel.refreshGamut(gamut);
    return gamut;
  }

  newTriple(triple: Triple): Handle {
    return this.kernel.newTriple(...triple);
  }

  wordsAt(address: Handle, count: number): Uint32Array {
    return new Uint32Array(this.memory.buffer, address >>> 0, count);
  }

  private bytesAt(address: Handle, count: number): Uint8Array {
    return new Uint8Array(this.memory.buffer, address >>> 0, count);
  }

  private newEye(): Handle {
    const eye = eyeFor(this.target);
    const [pixel, near, far, masking] = [eye.pixel, eye.near, eye.far, eye.masking].map((triple) =>
      this.newTriple(triple),
    );
    return this.kernel.newEye(
      pixel,
      near,
      far,
      eye.nearPole,
      eye.farPole,
      masking,
      eye.maskingOnset,
      eye.glare,
    );
  }
}
