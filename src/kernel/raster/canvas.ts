import { greater, lesser } from '../math/scalar';
import { borrow, borrowBytes } from '../memory/scratch';
import { SAME_PLACE } from '../ray';
import { PictureTile } from '../sampling/tile';
import { Renderer } from '../shared/raster-kinds';
import { world } from '../world';
import { FRAGMENT_BYTES, Fragment } from './fragment';
import { raster } from './settings';

/** A rectangle of pixels, with its last column and row. */
@unmanaged
export class Area {
  left: i32 = 0;
  top: i32 = 0;
  right: i32 = 0;
  bottom: i32 = 0;

  @inline get pixelCount(): usize {
    return <usize>((this.right - this.left + 1) * (this.bottom - this.top + 1));
  }

  /** What lies outside is taken from the nearest pixel within. */
  @inline indexNear(x: i32, y: i32): usize {
    return this.indexOf(greater(this.left, lesser(x, this.right)), greater(this.top, lesser(y, this.bottom)));
  }

  @inline indexOf(x: i32, y: i32): usize {
    return <usize>((y - this.top) * (this.right - this.left + 1) + x - this.left);
  }

  /** The tile and so many pixels round it, as far as the picture has them. */
  surround(tile: PictureTile, border: i32): void {
    this.left = greater(0, tile.left - border);
    this.top = greater(0, tile.top - border);
    this.right = lesser(world.width - 1, tile.right + border);
    this.bottom = lesser(world.height - 1, tile.bottom + border);
  }
}

/** A tile's z-buffer. */
@unmanaged
export class Canvas extends Area {
  /** Nothing at this depth or less is seen. */
  near: f64 = 0;
  /** How far past its outermost samples something may lie and still be drawn. */
  margin: f64 = 0;
  /** The greatest depth at which a pixel was first covered. */
  farthest: f64 = 0;
  emptyCount: i32 = 0;
  renderer: Renderer = Renderer.Trace;
  /** False for a wireframe whose lines are all alike. */
  needsDepth: bool = false;
  fragments: usize = 0;
  /** What `paint` puts down. */
  brush!: Fragment;

  @inline at(x: i32, y: i32): Fragment {
    return this.fragment(this.indexOf(x, y));
  }

  @inline fragment(index: usize): Fragment {
    return changetype<Fragment>(this.fragments + index * FRAGMENT_BYTES);
  }

  clear(): void {
    for (let index: usize = 0; index < this.pixelCount; index++) this.fragment(index).clear();
    this.emptyCount = <i32>this.pixelCount;
    this.farthest = -Infinity;
  }

  /** Whether all is covered by what is nearer than a depth. A painter's facet may count as nearer than its parts are. */
  @inline hides(depth: f64): bool {
    return this.emptyCount === 0 && depth > this.farthest * 1.0001 && this.renderer < Renderer.Painter;
  }

  /** Of two shapes in one place the earlier wins, as in the tracer. */
  @inline paint(pixel: Fragment, depth: f64): void {
    const doubt = abs(depth) * SAME_PLACE;
    if (!(depth - doubt <= pixel.depth)) return;
    if (pixel.isEmpty) {
      this.emptyCount--;
      this.farthest = greater(this.farthest, depth);
    } else if (depth + doubt >= pixel.depth && pixel.rank <= this.brush.rank) return;
    pixel.copy(this.brush);
    pixel.depth = depth;
  }
}

export function createCanvas(tile: PictureTile, border: i32, renderer: Renderer): Canvas {
  const canvas = borrow<Canvas>();
  canvas.surround(tile, border);
  canvas.renderer = renderer;
  canvas.needsDepth = renderer !== Renderer.Wireframe || raster().hasStyles;
  canvas.near = world.camera.nearShare;
  canvas.margin = renderer === Renderer.Wireframe ? 0.625 : 0.125;
  canvas.fragments = borrowBytes((canvas.pixelCount + 1) * FRAGMENT_BYTES);
  canvas.brush = canvas.fragment(canvas.pixelCount);
  return canvas;
}
