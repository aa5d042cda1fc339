import type { Framebuffer } from '../picture/framebuffer';
import { bandsOf } from './bands';
import { EFFORT } from './effort';
import { ditherBand } from './perceptual-passes';
import type { Handle, Workspace } from './workspace';

/** Pixels for a palette to be fitted to. */
export class Samples {
  readonly handle: Handle;
  count = 0;
  private readonly sketchSearch?: Handle;

  constructor(
    private readonly workspace: Workspace,
    wanted: number,
    pixelsInAll: number,
  ) {
    const { kernel, target, widest } = workspace;
    this.handle = kernel.newSamples(wanted, pixelsInAll);
    // HAM6 leans its samples towards a sketch: the picture dithered to 12 bits as if every channel were free.
    // Registers then hold colours that the dither wants to jump to: 2% off Butteraugli, and 5% when sliced.
    if (target.encoding === 'ham' && target.keptBits === 0 && target.dither === 'perceptual') {
      const gamut = workspace.newGamut('light', workspace.newRegisters([]));
      this.sketchSearch = kernel.newLineSearch(gamut, widest, EFFORT.sketchBeam);
    }
  }

  /** For a dither, pixels are weighed by how plainly they show error. */
  add(picture: Framebuffer, afterLine?: (y: number) => void): void {
    const { workspace, sketchSearch } = this;
    const field = workspace.target.dither === 'none' ? 0 : workspace.field;
    workspace.load(picture);
    for (const band of bandsOf(picture)) {
      if (field) workspace.analyze(band);
      if (sketchSearch) ditherBand(workspace, band, sketchSearch, 1);
      for (let y = band.first; y < band.end; y++) {
        this.count = workspace.kernel.sampleLine(this.handle, workspace.picture, y, field);
        afterLine?.(y);
      }
    }
  }

  /** A live view, good until the kernel next allocates. */
  pixels(): Uint32Array {
    return this.workspace.wordsAt(this.workspace.kernel.samplePixels(this.handle), this.count);
  }
}
