import { checkPictureSize, type Size } from '../../picture/framebuffer';
import { LimitError } from '../../runtime/errors';
import type { Screen } from '../../screen/screen';
import type { Bitmap } from './bitmap';
import { intersect, isEmpty, type Rect, type Region, regionRows, sizeOf } from './geometry';
import { splitColors } from './read-rows';
import { type Inks, transferFor, WHITE } from './transfer';

/** A small file can paint the whole frame over and over. */
const MAX_PAINTED_PIXELS = 2 ** 28;

/** The picture's frame, white at first, on which its bitmaps are painted in turn. */
export class Canvas {
  clip?: Region;
  readonly inks: Inks = { foreground: 0, background: WHITE };
  /** The depth and palette of each bitmap so far. */
  readonly painted: Pick<Bitmap, 'depth' | 'palette'>[] = [];
  private readonly size: Size;
  /** $RRGGBB, under the index that the colour had: a palette may hold a colour twice. */
  private readonly pixels: Uint32Array;
  private paintedPixels = 0;

  constructor(private frame: Rect) {
    this.size = sizeOf(frame);
    checkPictureSize(this.size);
    this.pixels = new Uint32Array(this.size.width * this.size.height).fill(WHITE);
  }

  moveOrigin(dx: number, dy: number): void {
    const { top, left, bottom, right } = this.frame;
    this.frame = { top: top + dy, left: left + dx, bottom: bottom + dy, right: right + dx };
  }

  paint(bitmap: Bitmap): void {
    const { source, destination, bounds, depth, palette } = bitmap;
    const regions = [this.clip, bitmap.mask].filter((region) => region !== undefined);
    const area = [destination, ...regions.map((region) => region.bounds)].reduce(intersect, this.frame);
    this.painted.push({ depth, palette });
    if (isEmpty(area) || isEmpty(source)) return;
    const { width, height } = sizeOf(area);
    this.paintedPixels += width * height;
    if (this.paintedPixels > MAX_PAINTED_PIXELS) {
      throw new LimitError(
        `the PICT's bitmaps cover more than the limit of ${MAX_PAINTED_PIXELS} pixels in all`,
      );
    }

    const columns = sourceOffsets('left', 'right', area, bitmap);
    const rows = sourceOffsets('top', 'bottom', area, bitmap);
    const masks = regions.map((region) => regionRows(region, area));
    const colors = palette && packedColors(palette);
    const transfer = transferFor(bitmap, this.inks);
    for (const [y, row] of rows.entries()) {
      const [first, second] = masks.map((mask) => mask.next().value);
      if (row < 0) continue;
      const from = row * sizeOf(bounds).width;
      const to = (area.top + y - this.frame.top) * this.size.width + area.left - this.frame.left;
      for (let x = 0; x < width; x++) {
        if (columns[x] < 0 || first?.[x] === 0 || second?.[x] === 0) continue;
        const pixel = bitmap.pixels[from + columns[x]];
        const color = transfer(colors ? colors[pixel] : pixel, this.pixels[to + x] & WHITE);
        this.pixels[to + x] = colors ? (pixel << 24) | color : color;
      }
    }
  }

  /** Indexed if the first bitmap's palette holds every colour; otherwise direct. */
  toScreen(): Screen {
    const layout = { ...this.size, mode: { machine: 'mac' } as const };
    const [{ depth, palette }] = this.painted;
    const codes = palette && this.codesIn(palette);
    if (codes)
      return { ...layout, encoding: 'indexed', depth, codes, registerBits: 8, palette: palette.slice() };
    const rgb = new Uint8Array(this.pixels.length * 3);
    for (let i = 0; i < this.pixels.length; i++) {
      for (let channel = 0; channel < 3; channel++)
        rgb[i * 3 + channel] = this.pixels[i] >> (16 - 8 * channel);
    }
    return {
      ...layout,
      encoding: 'direct',
      depth: this.painted.every((bitmap) => bitmap.depth === 16) ? 16 : 24,
      rgb,
    };
  }

  private codesIn(palette: Uint8Array): Uint8Array | undefined {
    const colors = packedColors(palette);
    const indexOf = new Map(Array.from(colors, (color, index) => [color, index]));
    const codes = new Uint8Array(this.pixels.length);
    for (let i = 0; i < codes.length; i++) {
      const [index, color] = [this.pixels[i] >>> 24, this.pixels[i] & WHITE];
      const code = colors[index] === color ? index : indexOf.get(color);
      if (code === undefined) return undefined;
      codes[i] = code;
    }
    return codes;
  }
}

function packedColors(palette: Uint8Array): Uint32Array {
  const colors = new Uint32Array(palette.length / 3);
  splitColors(palette, 3, 1, colors);
  return colors;
}

/** For each column or line of `area`, the bitmap's nearest one, or -1 where the source lies outside the bitmap. */
function sourceOffsets(start: keyof Rect, end: keyof Rect, area: Rect, bitmap: Bitmap): Int32Array {
  const { source, destination, bounds } = bitmap;
  const step = (source[end] - source[start]) / (destination[end] - destination[start]);
  return Int32Array.from({ length: area[end] - area[start] }, (_, i) => {
    const at = source[start] + Math.floor((area[start] + i + 0.5 - destination[start]) * step);
    return at >= bounds[start] && at < bounds[end] ? at - bounds[start] : -1;
  });
}
