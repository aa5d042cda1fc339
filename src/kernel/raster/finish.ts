// What is done to a shaded picture, in the monitor's own values: facet styles, and smoothing.

import { black, exceeds, scaled } from '../math/color';
import { Fill, Smoothing } from '../shared/raster-kinds';
import { Canvas } from './canvas';
import { Fragment } from './fragment';
import { raster } from './settings';
import { faded, Sheet } from './shade';

/** Where facets differ by less than this, as those of a smooth surface do, there is no edge to be seen. */
const FAINTEST_EDGE: f32 = 1.0 / 32;

/** The canvas must reach one pixel past the sheet. */
export function applyStyles(sheet: Sheet, canvas: Canvas): void {
  for (let y = sheet.top; y <= sheet.bottom; y++) {
    for (let x = sheet.left; x <= sheet.right; x++) {
      const fragment = canvas.at(x, y);
      const style = fragment.style;
      if (style === null) continue;
      const index = sheet.indexOf(x, y);
      const isFrame = style.isFramed && isOnFrame(canvas, x, y);
      const color = faded(isFrame ? style.frameColor : sheet.color(index), fragment);
      sheet.setColor(index, isFrame ? color : style.filled(color, x, y));
    }
  }
}

function isOnFrame(canvas: Canvas, x: i32, y: i32): bool {
  const own = canvas.at(x, y);
  return (
    bearsFrame(own, canvas.fragment(canvas.indexNear(x + 1, y)), true) ||
    bearsFrame(own, canvas.fragment(canvas.indexNear(x, y + 1)), true) ||
    bearsFrame(own, canvas.fragment(canvas.indexNear(x - 1, y)), false) ||
    bearsFrame(own, canvas.fragment(canvas.indexNear(x, y - 1)), false)
  );
}

/** Of two framed facets only the first has the line between them. What hides a facet is not framed by it. */
function bearsFrame(own: Fragment, neighbor: Fragment, isFirst: bool): bool {
  if (own.isSameFacet(neighbor)) return false;
  return neighbor.isFramed ? isFirst : neighbor.depth > own.depth;
}

/** The sheet and the canvas must reach one pixel past this one. A pattern is never blurred. */
export function smoothed(sheet: Sheet, canvas: Canvas, x: i32, y: i32): v128 {
  const settings = raster();
  const style = canvas.at(x, y).style;
  const isWanted =
    x >= settings.smoothLeft &&
    x <= settings.smoothRight &&
    y >= settings.smoothTop &&
    y <= settings.smoothBottom &&
    (style === null || style.fill === Fill.None) &&
    (settings.smoothing === Smoothing.Everything || isOnEdge(sheet, canvas, x, y));
  if (!isWanted) return sheet.color(sheet.indexOf(x, y));

  // The weights are 1, 2, 1 each way.
  let sum = black();
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const weight = (2 - abs(across)) * (2 - abs(down));
      sum = f32x4.add(sum, scaled(sheet.color(sheet.indexNear(x + across, y + down)), weight / 16.0));
    }
  }
  return sum;
}

function isOnEdge(sheet: Sheet, canvas: Canvas, x: i32, y: i32): bool {
  for (let side = 0; side < 4; side++) {
    const step = side & 1 ? 1 : -1;
    const nextX = side & 2 ? x : x + step;
    const nextY = side & 2 ? y + step : y;
    if (canvas.at(x, y).isSameFacet(canvas.fragment(canvas.indexNear(nextX, nextY)))) continue;
    const change = f32x4.sub(sheet.color(sheet.indexOf(x, y)), sheet.color(sheet.indexNear(nextX, nextY)));
    if (exceeds(f32x4.abs(change), FAINTEST_EDGE)) return true;
  }
  return false;
}
