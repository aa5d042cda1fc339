// What the host calls to encode lines. It calls once a line, so that V8 can swap in its optimised code.
import { createErrorDiffusion, ErrorDiffusion } from './classic/error-diffusion';
import { createOrderedDither, OrderedDither } from './classic/ordered-dither';
import { Picture } from './common/picture';
import { Field } from './perceptual/field';
import { createPerceptualDither, PerceptualDither } from './perceptual/perceptual-dither';
import { Gamut } from './search/gamut';
import { createLineSearch, LineSearch } from './search/line-search';
import { WIDEST_BEAM } from './search/offers';

export function newLineSearch(gamut: usize, longestLine: i32, beamWidth: i32): usize {
  return changetype<usize>(
    createLineSearch(changetype<Gamut>(gamut), longestLine, min(beamWidth, WIDEST_BEAM)),
  );
}

/** Replaces the colours that a line shows, at first its source, by the nearest that the screen can. */
export function encodeNearest(search: usize, picture: usize, y: i32, channelWeights: usize): void {
  const width = changetype<Picture>(picture).width;
  const line = changetype<Picture>(picture).shownLine(y);
  changetype<LineSearch>(search).aimAt(line, width, v128.load(channelWeights));
  changetype<LineSearch>(search).encodeLine(changetype<Picture>(picture), y);
}

export function newPerceptualDither(field: usize, widest: i32, bandPixels: i32): usize {
  return changetype<usize>(createPerceptualDither(changetype<Field>(field), widest, bandPixels));
}

export function measureLine(dither: usize, y: i32): void {
  changetype<PerceptualDither>(dither).measureLine(y);
}

export function startPerceptualPass(dither: usize, search: usize, first: i32): void {
  changetype<PerceptualDither>(dither).startPass(changetype<LineSearch>(search), first);
}

export function encodePerceptual(dither: usize, y: i32): void {
  changetype<PerceptualDither>(dither).encodeLine(y);
}

export function newErrorDiffusion(picture: usize, gamut: usize, isAtkinson: bool, gap: f32): usize {
  return changetype<usize>(
    createErrorDiffusion(changetype<Picture>(picture), changetype<Gamut>(gamut), isAtkinson, gap),
  );
}

export function diffuseLine(diffusion: usize, y: i32): void {
  changetype<ErrorDiffusion>(diffusion).ditherLine(y);
}

export function finishDiffusedLine(diffusion: usize, y: i32): void {
  changetype<ErrorDiffusion>(diffusion).finishLine(y);
}

export function newOrderedDither(picture: usize, gamut: usize, recipeLength: i32, gap: f32): usize {
  return changetype<usize>(
    createOrderedDither(changetype<Picture>(picture), changetype<Gamut>(gamut), recipeLength, gap),
  );
}

export function orderLine(dither: usize, y: i32): void {
  changetype<OrderedDither>(dither).ditherLine(y);
}
