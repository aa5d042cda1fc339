import { Counter, Tile } from '../kernel/shared/kinds';
import type { Framebuffer, Size } from '../picture/framebuffer';
import { countLines, type LineRange } from '../picture/line-range';
import type { Tracer } from './tracer';

export interface RayCounts {
  eye: number;
  eyeHit: number;
  reflect: number;
  refract: number;
  shadow: number;
}

/** The host's side of the kernel's job: the lines to trace, and how far all threads have come. */
export class TraceJob {
  /** The kernel's own memory, which threads fill in as they go. */
  readonly picture: Framebuffer;
  readonly pixelCount: number;
  private readonly bands: LineRange[];
  readonly address: number;
  private finishedBands = 0;

  constructor(
    readonly tracer: Tracer,
    { width, height }: Size,
    lines: readonly LineRange[],
  ) {
    this.bands = lines.flatMap(cutIntoBands);
    this.address = tracer.api.createJob(this.bands.length);
    for (const [index, band] of this.bands.entries()) tracer.api.setBand(index, band.first, band.end);
    this.picture = { width, height, rgb: tracer.bytesAt(tracer.api.pictureAddress(), width * height * 3) };
    this.pixelCount = countLines(lines) * width;
  }

  get isFinished(): boolean {
    return this.finishedBands === this.bands.length;
  }

  get finishedPixels(): number {
    const lines = this.bands.reduce(
      (sum, { first, end }, index) => sum + (end - first) * this.tracer.api.bandProgress(index),
      0,
    );
    return lines * this.picture.width;
  }

  get guessedPixels(): number {
    return this.tracer.api.total(Counter.GuessedPixels);
  }

  get cappedRays(): number {
    return this.tracer.api.total(Counter.CappedRays);
  }

  get undefinedColors(): number {
    return this.tracer.api.total(Counter.UndefinedColors);
  }

  /** Of a whole picture; some of its lines may well be black. */
  get isAllBlack(): boolean {
    const { width, height, rgb } = this.picture;
    return this.pixelCount === width * height && rgb.every((byte) => byte === 0);
  }

  get rays(): RayCounts {
    const { total } = this.tracer.api;
    return {
      eye: total(Counter.EyeRays),
      eyeHit: total(Counter.EyeHits),
      reflect: total(Counter.ReflectedRays),
      refract: total(Counter.RefractedRays),
      shadow: total(Counter.ShadowRays),
    };
  }

  /** Traces on the calling thread for about so long. Returns false once no tile is left to take. */
  traceFor(milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    while (this.tracer.api.traceNextTile()) {
      if (performance.now() >= deadline) return true;
    }
    return false;
  }

  /** The bands, in row order, that have been finished since the last call. */
  takeFinishedBands(): LineRange[] {
    const first = this.finishedBands;
    while (!this.isFinished && this.tracer.api.bandProgress(this.finishedBands) === 1) this.finishedBands++;
    return this.bands.slice(first, this.finishedBands);
  }
}

function cutIntoBands({ first, end }: LineRange): LineRange[] {
  return Array.from({ length: Math.ceil((end - first) / Tile.Side) }, (_, i) => ({
    first: first + i * Tile.Side,
    end: Math.min(end, first + (i + 1) * Tile.Side),
  }));
}
