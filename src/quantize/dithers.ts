// Encodes a picture's lines, once its registers are known.
import type { Framebuffer } from '../picture/framebuffer';
import { bandsOf } from './bands';
import { type Color, channelsOf } from './color';
import { EFFORT } from './effort';
import { usableColors } from './exact-fit';
import type { Triple } from './eye';
import type { Dither, Progress } from './options';
import { channelWeights } from './palette-search';
import { ditherBand } from './perceptual-passes';
import type { Handle, Workspace } from './workspace';

/** Encodes the line that it is given. */
type LineEncoder = (y: number) => void;

/** Two 4-bit levels, which leaves HAM room to make up for its fringes. */
const LEAST_GAP = 2 / 15;

/** How far, as a part of a channel's range, the median colour is from its nearest neighbour. */
function usualGap(colors: readonly Color[]): number {
  const points = colors.map(channelsOf);
  const distance = (a: number[], b: number[]): number =>
    Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]) / 255;
  const gaps = points.map((point) =>
    points.reduce((least, other) => (other === point ? least : Math.min(least, distance(point, other))), 2),
  );
  return Math.max(LEAST_GAP, gaps.sort((a, b) => a - b)[gaps.length >> 1]);
}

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
    const { kernel, target } = this.workspace;
    const [beam, passes] =
      target.encoding === 'ham'
        ? [EFFORT.hamBeam, EFFORT.hamPasses]
        : [EFFORT.indexedBeam, EFFORT.indexedPasses];
    const search = kernel.newLineSearch(this.newGamut('light'), this.picture.width, beam);

    for (const band of bandsOf(this.picture)) {
      ditherBand(this.workspace, band, search, passes, (y, done) => {
        this.setRegistersFor(y);
        this.progress((band.first + done * (band.end - band.first)) / this.picture.height);
      });
    }
  }

  private nearestEncoder(weights: Triple): LineEncoder {
    const { kernel, picture, target } = this.workspace;
    const beam = target.encoding === 'ham' && !target.isHasty ? EFFORT.plainHamBeam : 1;
    const search = kernel.newLineSearch(this.newGamut('bytes'), this.picture.width, beam);
    const triple = this.workspace.newTriple(weights);
    return (y) => kernel.encodeNearest(search, picture, y, triple);
  }

  /** For HAM, a line is dithered as if each channel were free, and then encoded as closely as can be. */
  private classicEncoder(dither: 'floyd' | 'ordered' | 'atkinson'): LineEncoder {
    const { kernel, picture, target } = this.workspace;
    const gamut = this.newGamut('light');
    const gap = target.levels.length > 0 ? LEAST_GAP : usualGap([...usableColors([...this.palette], target)]);
    const needsSearch = target.encoding === 'ham' || this.workspace.isHolding;
    const findCodes = needsSearch ? this.nearestEncoder(channelWeights(target)) : undefined;
    if (dither === 'ordered') {
      // With many colours, few shades lie between two neighbours.
      const ordered = kernel.newOrderedDither(picture, gamut, target.registerCount > 16 ? 16 : 64, gap);
      return (y) => {
        kernel.orderLine(ordered, y);
        findCodes?.(y);
      };
    }

    const diffusion = kernel.newErrorDiffusion(picture, gamut, dither === 'atkinson', gap);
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
