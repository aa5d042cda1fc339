import type * as Exports from '#kernel/monitor';
import { LINEAR_FROM_MAC, LINEAR_FROM_SRGB, srgbFromLinear } from '../../picture/color-space';
import type { Size } from '../../picture/framebuffer';
import { type LineRange, linesWhere } from '../../picture/line-range';
import { createKernel, type Kernel } from '../../runtime/kernel-module';
import type { Appearance, Signal } from '../appearance';
import { fitInside } from '../layout';
import { rowDiffers } from '../rows';
import { columnShares, type Field, lineShares } from './beam';
import { SlotMask } from './slot-mask';
import type { Axis } from './spot';

/** The part of the 1084's light that scatters, and the distance, in picture heights, over which it falls to 1/e. */
const GLOW_SHARE = 0.06;
const GLOW_RADIUS = 0.009;
/** In radii. Any further away, the glow of white on black is under one level. */
const GLOW_REACH = 6;

/** In cells: how far the widest spot reaches. */
const SPOT_REACH = 3;

let sharedKernel: Kernel<typeof Exports> | undefined;

function startKernel(): Kernel<typeof Exports> {
  const kernel = createKernel<typeof Exports>('monitor');
  const levels = kernel.exports.LIGHT_LEVELS.value;
  const bytes = new Uint8Array(kernel.memory.buffer, kernel.exports.byteTable(), levels + 1);
  for (let level = 0; level <= levels; level++) bytes[level] = srgbFromLinear(level / levels);
  return kernel;
}

/**
 * Draws a picture as a monitor would, as large as fits in a frame, with its border all round.
 * Painters share one kernel's memory, so making one ends the one before.
 */
export class Painter {
  /** Words 0x00RRGGBB. */
  readonly pixels: Uint8Array;
  private readonly kernel: Kernel<typeof Exports>;
  private readonly columns: Axis;
  private readonly lines: Axis;
  private readonly cell: Size;
  /** In cells. The map goes on past the picture for as far as its light reaches. */
  private readonly margin: number;
  private readonly lineCount: number;
  /** In pixels. */
  private readonly glowRadius: number;
  private readonly mask?: SlotMask;
  private readonly maskPattern: Float32Array;
  private isLoaded = false;

  constructor(
    private readonly appearance: Appearance,
    readonly size: Size,
  ) {
    sharedKernel ??= startKernel();
    this.kernel = sharedKernel;
    const { exports: api } = this.kernel;
    const { width, height, monitor, interlace } = appearance;
    const area = fitInside(appearance.shape, size);
    this.cell = { width: Math.floor(width / area.width) || 1, height: Math.floor(height / area.height) || 1 };
    this.columns = { start: area.x, pitch: (area.width * this.cell.width) / width };
    this.lines = { start: area.y, pitch: (area.height * this.cell.height) / height };

    this.glowRadius = monitor === '1084' ? GLOW_RADIUS * area.height : 0;
    const finestPitch = Math.min(this.columns.pitch, this.lines.pitch);
    this.margin = SPOT_REACH + Math.ceil((GLOW_REACH * this.glowRadius) / finestPitch);
    this.lineCount = Math.ceil(height / this.cell.height) + 2 * this.margin;
    api.shapeMap(width, height, this.cell.width, this.cell.height, this.margin);
    this.pixels = this.bytesAt(api.shapeFrame(size.width, size.height), size.width * size.height * 4);
    this.floatsAt(api.lightTable(), 256).set(appearance.hasMacGamma ? LINEAR_FROM_MAC : LINEAR_FROM_SRGB);
    this.setTaps();

    const scanLines = { ...this.lines, pitch: this.lines.pitch * (interlace ? 2 : 1) };
    if (monitor === '1084') this.mask = new SlotMask(area.width, this.columns, scanLines);
    const period = this.mask?.period ?? 1;
    this.maskPattern = this.floatsAt(api.maskPattern(period), period * 4).fill(0);
  }

  /** Returns the rows of the frame that need painting again, if any do. */
  load({ frame, borders }: Signal): LineRange | undefined {
    const { exports: api } = this.kernel;
    const picture = this.bytesAt(api.pictureBytes(), frame.rgb.length);
    const border = this.bytesAt(api.borderBytes(), borders.length);
    const changed = linesWhere(
      { first: 0, end: frame.height },
      (y) =>
        !this.isLoaded || rowDiffers(picture, frame.rgb, frame.width, y) || rowDiffers(border, borders, 1, y),
    );
    if (changed.length === 0) return undefined;

    picture.set(frame.rgb);
    border.set(borders);
    this.isLoaded = true;
    for (let line = 0; line < this.lineCount; line++) api.loadMapLine(line);
    const kept = ({ pitch }: Axis): number => Math.exp(-pitch / this.glowRadius);
    if (this.glowRadius > 0) api.addGlow(GLOW_SHARE, kept(this.columns), kept(this.lines));
    return this.rowsLitBy({ first: changed[0].first, end: changed[changed.length - 1].end });
  }

  paint(field: Field, rows: LineRange = { first: 0, end: this.size.height }): void {
    const { exports: api } = this.kernel;
    for (let y = rows.first; y < rows.end; y++) {
      api.startRow();
      for (const { cell, weight, ripple } of lineShares(this.appearance, this.lines, y, field)) {
        api.addLine(this.inMap(cell, this.lineCount), weight, ripple);
      }
      this.mask?.fill(this.maskPattern, y);
      api.finishRow(y, this.mask?.period ?? 1);
    }
  }

  /** The rows of the frame that these lines of the picture light. The first and last colour the border too. */
  private rowsLitBy({ first, end }: LineRange): LineRange {
    const rowOf = (line: number, cellsAway: number): number =>
      Math.round(this.lines.start + (line / this.cell.height + cellsAway) * this.lines.pitch);
    return {
      first: first === 0 ? 0 : Math.max(0, rowOf(first, -this.margin)),
      end:
        end === this.appearance.height
          ? this.size.height
          : Math.min(this.size.height, rowOf(end, this.margin)),
    };
  }

  private setTaps(): void {
    const { exports: api } = this.kernel;
    const columnCount = Math.ceil(this.appearance.width / this.cell.width) + 2 * this.margin;
    const pixels = Array.from({ length: this.size.width }, (_, x) =>
      columnShares(this.appearance, this.columns, x),
    );
    const tapCount = Math.max(...pixels.map((shares) => shares.length));
    api.shapeTaps(tapCount);
    for (let x = 0; x < pixels.length; x++) {
      for (let index = 0; index < tapCount; index++) {
        const { cell, weight } = pixels[x][index] ?? { cell: 0, weight: 0 };
        api.setTap(x, index, this.inMap(cell, columnCount), weight);
      }
    }
  }

  private inMap(cell: number, count: number): number {
    return Math.min(count - 1, Math.max(0, cell + this.margin));
  }

  private bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.kernel.memory.buffer, address >>> 0, length);
  }

  private floatsAt(address: number, length: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, address >>> 0, length);
  }
}
