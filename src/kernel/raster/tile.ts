// One tile of the picture. It draws the few pixels round it that it consults, so threads and strips change nothing.

import { setShutterShare } from '../cameras/shutter';
import { fromBytes, mix, toBytes } from '../math/color';
import { fraction } from '../math/scalar';
import { inverted, Transform } from '../math/transform';
import { borrow, borrowBytes, markScratch, releaseScratch } from '../memory/scratch';
import { GOLDEN_SECTION } from '../sampling/fixed';
import { pixelBytes } from '../sampling/sampler';
import { PictureTile } from '../sampling/tile';
import { Renderer, Smoothing } from '../shared/raster-kinds';
import { Canvas, createCanvas } from './canvas';
import { applyStyles, smoothed } from './finish';
import { useNoteTable } from './notes';
import { raster } from './settings';
import { inkCanvas, Sheet, shadeCanvas } from './shade';
import { worldFromView } from './view';
import { drawScene } from './walk';

/** With the tracer, the tile must already be traced. */
export function rasterizeTile(tile: PictureTile): void {
  const settings = raster();
  const renderer = settings.renderer;
  const border = i32(settings.smoothing !== Smoothing.None);
  const isMarked = settings.hasStyles && renderer !== Renderer.Wireframe;
  const canvas = createCanvas(tile, border + i32(isMarked), renderer);
  const sheet = createSheet(tile, border);
  useNoteTable(settings.notes);

  if (renderer === Renderer.Trace) readTile(sheet, tile);
  else if (settings.samples === 1) drawSample(sheet, canvas, 0.5, 0.5, 0);
  else drawMean(sheet, createSheet(tile, border), canvas);
  const isCentered = renderer !== Renderer.Trace && settings.samples === 1;
  if (!isCentered && (isMarked || border > 0)) draw(canvas, 0.5, 0.5);

  if (renderer === Renderer.ZBuffer || renderer === Renderer.Painter) {
    for (let index: usize = 0; index < sheet.pixelCount; index++)
      sheet.setColor(index, fromBytes(pixelBytes(sheet.color(index))));
  }
  if (isMarked) applyStyles(sheet, canvas);
  for (let y = tile.top; y <= tile.bottom; y++) {
    for (let x = tile.left; x <= tile.right; x++)
      tile.setPixel(
        x,
        y,
        toBytes(border > 0 ? smoothed(sheet, canvas, x, y) : sheet.color(sheet.indexOf(x, y))),
      );
  }
}

function createSheet(tile: PictureTile, border: i32): Sheet {
  const sheet = borrow<Sheet>();
  sheet.surround(tile, border);
  sheet.colors = borrowBytes(sheet.pixelCount * sizeof<v128>());
  return sheet;
}

function readTile(sheet: Sheet, tile: PictureTile): void {
  for (let y = tile.top; y <= tile.bottom; y++) {
    for (let x = tile.left; x <= tile.right; x++) sheet.setColor(sheet.indexOf(x, y), tile.colorAt(x, y));
  }
}

/** `across` and `down` say where each pixel is sampled. Returns the transform from that view to the world. */
function draw(canvas: Canvas, across: f64, down: f64): Transform {
  const toWorld = worldFromView(across, down);
  setShutterShare(0);
  drawScene(canvas, inverted(toWorld));
  return toWorld;
}

function drawSample(sheet: Sheet, canvas: Canvas, across: f64, down: f64, sample: i32): void {
  const mark = markScratch();
  const toWorld = draw(canvas, across, down);
  if (canvas.renderer === Renderer.Wireframe) inkCanvas(sheet, canvas);
  else shadeCanvas(sheet, canvas, toWorld, sample);
  releaseScratch(mark);
}

/** At the points that the tracer takes for so many samples. */
function drawMean(mean: Sheet, single: Sheet, canvas: Canvas): void {
  const samples = raster().samples;
  for (let sample = 0; sample < samples; sample++) {
    const fromMiddle = sample - (samples - 1) * 0.5;
    const down = fraction(0.5 + fromMiddle * GOLDEN_SECTION);
    drawSample(sample === 0 ? mean : single, canvas, 0.5 + fromMiddle / samples, down, sample);
    for (let index: usize = 0; sample > 0 && index < mean.pixelCount; index++)
      mean.setColor(index, mix(mean.color(index), single.color(index), 1.0 / (sample + 1)));
  }
}
