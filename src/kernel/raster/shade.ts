// Turns a canvas's fragments into colours.

import { setShutterShare } from '../cameras/shutter';
import { count } from '../counters';
import { black, fromBytes, white } from '../math/color';
import { Transform } from '../math/transform';
import { vec3FromFloats } from '../math/vec3';
import { markScratch, releaseScratch } from '../memory/scratch';
import { FARTHEST_HIT } from '../ray';
import { backgroundSample, beginSample, colorAlong, pixelBytes } from '../sampling/sampler';
import { Counter } from '../shared/kinds';
import { Renderer } from '../shared/raster-kinds';
import { world } from '../world';
import { Area, Canvas } from './canvas';
import { Fragment } from './fragment';
import { beginSight, endSight } from './sight';
import { Style, videoLuma } from './style';
import { rayTo, viewPoint } from './view';

/** A colour for each pixel of an area. */
@unmanaged
export class Sheet extends Area {
  colors: usize = 0;

  @inline color(index: usize): v128 {
    return v128.load(this.colors + index * sizeof<v128>());
  }

  @inline setColor(index: usize, color: v128): void {
    v128.store(this.colors + index * sizeof<v128>(), color);
  }
}

/** Gives each pixel of the sheet its fragment's colour, in the shading model's own values. */
export function shadeCanvas(sheet: Sheet, canvas: Canvas, worldFromView: Transform, sample: i32): void {
  const isPlain = world.backdrop === null && !world.shading.hasFog;
  const background = backgroundSample();
  const isFlat = canvas.renderer === Renderer.Painter;
  const mark = markScratch();
  for (let y = sheet.top; y <= sheet.bottom; y++) {
    for (let x = sheet.left; x <= sheet.right; x++) {
      const fragment = canvas.at(x, y);
      const isOfFacet = isFlat && !fragment.isEmpty;
      let color = background;
      if (isOfFacet && x > sheet.left && fragment.isSameFacet(canvas.at(x - 1, y))) {
        color = sheet.color(sheet.indexOf(x - 1, y));
      } else if (isOfFacet && y > sheet.top && fragment.isSameFacet(canvas.at(x, y - 1))) {
        color = sheet.color(sheet.indexOf(x, y - 1));
      } else if (isOfFacet) color = facetColor(fragment, worldFromView);
      else if (!(fragment.isEmpty && isPlain)) color = pixelColor(fragment, x, y, worldFromView, sample);
      sheet.setColor(sheet.indexOf(x, y), color);
      releaseScratch(mark);
    }
  }
  endSight();
}

/** Whatever moves is drawn where it is as the shutter opens. */
function beginStillSample(x: i32, y: i32, sample: i32): void {
  beginSample(x, y, sample);
  setShutterShare(0);
  count(Counter.EyeRays);
}

function pixelColor(fragment: Fragment, x: i32, y: i32, worldFromView: Transform, sample: i32): v128 {
  beginStillSample(x, y, sample);
  const ray = rayTo(viewPoint(x, y, 1), worldFromView);
  ray.tMin = world.camera.nearShare * ray.tMax;
  beginSight(ray, fragment, fragment.depth * ray.tMax);
  ray.tMax = FARTHEST_HIT;
  return colorAlong(ray);
}

function facetColor(fragment: Fragment, worldFromView: Transform): v128 {
  beginStillSample(0, 0, 0);
  const ray = rayTo(vec3FromFloats(fragment.anchor), worldFromView);
  beginSight(ray, fragment, ray.tMax);
  ray.tMax = FARTHEST_HIT;
  return colorAlong(ray);
}

/** In the monitor's own values: black lines on a light background, and else white ones. */
export function inkCanvas(sheet: Sheet, canvas: Canvas): void {
  const paper = fromBytes(pixelBytes(backgroundSample()));
  const plainInk = videoLuma(paper) > 0.5 ? black() : white();
  for (let y = sheet.top; y <= sheet.bottom; y++) {
    for (let x = sheet.left; x <= sheet.right; x++) {
      const fragment = canvas.at(x, y);
      const ink = fragment.isFramed ? changetype<Style>(fragment.style).frameColor : plainInk;
      sheet.setColor(sheet.indexOf(x, y), fragment.isEmpty ? paper : faded(ink, fragment));
    }
  }
}

export function faded(color: v128, fragment: Fragment): v128 {
  const style = fragment.style;
  return style === null ? color : style.faded(color, fragment.depth * world.camera.forward.length());
}
