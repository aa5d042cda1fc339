// Encodes a picture's lines, once its registers are known.
import type { Framebuffer } from '../picture/framebuffer';
import { bandPixels, bandsOf } from './bands';
import type { Color } from './color';
import { EFFORT } from './effort';
import type { Dither, Progress } from './options';
import { channelWeights } from './palette-search';
import type { Handle, Workspace } from './workspace';

/** Encodes the line that it is given. */
type LineEncoder = (y: number) => void;

export class PictureEncoder {
  private readonly registers: Handle;
  private readonly gamuts: Handle[] = [];
  private palette: readonly Color[];

  constructor(
    private readonly workspace: Workspace,
    private readonly picture: Framebuffer,
    private readonly paletteOfLine: (y: number) => readonly Color[],
    private readonly progress: Progress,
  ) {
    workspace.load(picture);
    this.palette = paletteOfLine(0);
    this.registers = workspace.newRegisters(this.palette);
  }

  /** Leaves the result in the workspace. */
  encode(dither: Dither): void {
    if (dither === 'perceptual') this.encodePerceptually();
    else this.encodeOnce(dither === 'none' ? this.nearestEncoder([1, 1, 1]) : this.classicEncoder(dither));
  }

  private encodeOnce(encodeLine: LineEncoder): void {
    for (let y = 0; y < this.picture.height; y++) {
      this.setRegistersFor(y);
      encodeLine(y);
      this.progress((y + 1) / this.picture.height);
    }
  }

  private encodePerceptually(): void {
    const { kernel, field, target } = this.workspace;
    const [beam, passes] =
      target.encoding === 'ham'
        ? [EFFORT.hamBeam, EFFORT.hamPasses]
        : [EFFORT.indexedBeam, EFFORT.indexedPasses];
    const search = kernel.newLineSearch(this.newGamut('light'), this.picture.width, beam);
    const dither = kernel.newPerceptualDither(field, search, bandPixels(this.picture));
    for (const band of bandsOf(this.picture)) {
      const { first, end, bottom } = band;
      this.workspace.analyze(band);
      kernel.startPerceptualBand(dither, first === 0 ? 0 : bottom);
      for (let pass = 0; pass < passes; pass++) {
        kernel.startPerceptualPass(dither, first);
        for (let y = first; y < bottom; y++) {
          this.setRegistersFor(y);
          kernel.encodePerceptual(dither, y);
          const bandDone = (pass + (y + 1 - first) / (bottom - first)) / passes;
          this.progress((first + bandDone * (end - first)) / this.picture.height);
        }
      }
    }
  }

  private nearestEncoder(weights: readonly [number, number, number]): LineEncoder {
    const { kernel, picture, target } = this.workspace;
    const beam = target.encoding === 'ham' ? EFFORT.plainHamBeam : 1;
    const search = kernel.newLineSearch(this.newGamut('bytes'), this.picture.width, beam);
    const triple = this.workspace.newTriple(weights);
    return (y) => kernel.encodeNearest(search, picture, y, triple);
  }

  /** For HAM, a line is dithered as if each channel were free, and then encoded as closely as can be. */
  private classicEncoder(dither: 'floyd' | 'ordered' | 'atkinson'): LineEncoder {
    const { kernel, picture, target } = this.workspace;
    const gamut = this.newGamut('light');
    const findCodes = target.encoding === 'ham' ? this.nearestEncoder(channelWeights(target)) : undefined;
    if (dither === 'ordered') {
      // With many colours, few shades lie between two neighbours.
      const ordered = kernel.newOrderedDither(picture, gamut, target.registerCount > 16 ? 16 : 64);
      return (y) => {
        kernel.orderLine(ordered, y);
        findCodes?.(y);
      };
    }
    const reach = target.registerCount <= 8 ? 8 : 0.12;
    const diffusion = kernel.newErrorDiffusion(picture, gamut, dither === 'atkinson', reach);
    return (y) => {
      kernel.diffuseLine(diffusion, y);
      findCodes?.(y);
      kernel.finishDiffusedLine(diffusion, y);
    };
  }

  private newGamut(curve: 'light' | 'bytes'): Handle {
    const gamut = this.workspace.newGamut(curve, this.registers);
    this.gamuts.push(gamut);
    return gamut;
  }

  private setRegistersFor(y: number): void {
    if (this.paletteOfLine(y) === this.palette) return;
    this.palette = this.paletteOfLine(y);
    this.workspace.colorsOf(this.registers).set(this.palette);
    for (const gamut of this.gamuts) this.workspace.kernel.refreshGamut(gamut);
  }
}
