import { Node } from '../bvh/node';
import { create } from '../memory/arena';
import { Renderer, Smoothing } from '../shared/raster-kinds';
import { world } from '../world';
import { noteTable } from './notes';

/** How one picture is drawn. With the tracer, it only marks the shapes that have a facet style. */
@unmanaged
export class Raster {
  renderer: Renderer = Renderer.Trace;
  /** The scene's tree. `world.root` is only what casts shadows. */
  root!: Node;
  notes: usize = 0;
  samples: i32 = 0;
  hasStyles: bool = false;
  smoothing: Smoothing = Smoothing.None;
  /** The pixels that may be smoothed, with the last column and row. */
  smoothLeft: i32 = 0;
  smoothTop: i32 = 0;
  smoothRight: i32 = 0;
  smoothBottom: i32 = 0;
}

export function raster(): Raster {
  return changetype<Raster>(world.raster);
}

/** Call after the shapes are set and noted. */
export function useRaster(renderer: Renderer, samples: i32, hasStyles: bool, hasShadows: bool): void {
  const settings = create<Raster>();
  settings.renderer = renderer;
  settings.root = world.root;
  settings.notes = noteTable();
  settings.samples = samples;
  settings.hasStyles = hasStyles;
  world.raster = changetype<usize>(settings);
  if (hasShadows) return;
  world.root = create<Node>();
  world.root.clearFrom(0);
}

export function setSmoothing(smoothing: Smoothing, x: i32, y: i32, width: i32, height: i32): void {
  raster().smoothing = smoothing;
  raster().smoothLeft = x;
  raster().smoothTop = y;
  raster().smoothRight = x + width - 1;
  raster().smoothBottom = y + height - 1;
}
