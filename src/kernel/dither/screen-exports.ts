// What the host calls to describe a picture and a screen. Objects cross the boundary as addresses.
import { allocate, create } from '../memory/arena';
import { Curve, createCurve } from './common/color';
import { createHolds, Holds } from './common/holds';
import { List } from './common/list';
import { createPicture, Picture } from './common/picture';
import { createRegisters, Registers } from './common/registers';
import { splat, vector } from './common/vector';
import { Eye } from './perceptual/eye';
import { createField, Field } from './perceptual/field';
import { createGamut, Gamut } from './search/gamut';

export { arenaMark, rewindArena } from '../memory/arena';

export function newBytes(count: i32): usize {
  return allocate(count);
}

export function newCurve(): usize {
  return changetype<usize>(createCurve());
}

/** The address of a curve's 256 floats. */
export function curveValues(curve: usize): usize {
  return changetype<usize>(changetype<Curve>(curve).values);
}

export function newPicture(mostPixels: i32): usize {
  return changetype<usize>(createPicture(mostPixels));
}

/** Where the host leaves RGB bytes for `loadLine`, and finds red, green, blue and code bytes at the end. */
export function pictureBuffer(picture: usize): usize {
  return changetype<usize>(changetype<Picture>(picture).shown);
}

export function setPictureSize(picture: usize, width: i32, height: i32): void {
  changetype<Picture>(picture).width = width;
  changetype<Picture>(picture).height = height;
}

export function loadLine(picture: usize, y: i32): void {
  changetype<Picture>(picture).loadLine(y);
}

/** From now on, the picture's lines are encoded round the pixels that these hold. */
export function addHolds(picture: usize, pixelCount: i32): usize {
  const holds = createHolds(pixelCount);
  changetype<Picture>(picture).holds = holds;
  return changetype<usize>(holds);
}

export function heldPixels(holds: usize): usize {
  return changetype<usize>(changetype<Holds>(holds).pixels);
}

export function heldFlags(holds: usize): usize {
  return changetype<usize>(changetype<Holds>(holds).isHeld);
}

export function newRegisters(count: i32, bits: i32, hasHalfBrights: bool): usize {
  return changetype<usize>(createRegisters(count, bits, hasHalfBrights));
}

export function describeRegister(registers: usize, index: i32, isUsable: bool, isFree: bool): void {
  changetype<Registers>(registers).describe(index, isUsable, isFree);
}

/** The address of the registers' colours, one word each. */
export function registerColors(registers: usize): usize {
  return changetype<usize>(changetype<Registers>(registers).colors);
}

export function newGamut(
  curve: usize,
  registers: usize,
  levels: usize,
  levelCount: i32,
  keptBits: i32,
): usize {
  const levelBytes = changetype<List<u8>>(levels);
  return changetype<usize>(
    createGamut(changetype<Curve>(curve), changetype<Registers>(registers), levelBytes, levelCount, keptBits),
  );
}

export function refreshGamut(gamut: usize): void {
  changetype<Gamut>(gamut).refresh();
}

/** Three numbers, one for each channel. */
export function newTriple(first: f32, second: f32, third: f32): usize {
  const triple = allocate(sizeof<v128>());
  v128.store(triple, vector(first, second, third));
  return triple;
}

/** The weights and `masking` are triples. */
export function newEye(
  pixelWeights: usize,
  nearWeights: usize,
  farWeights: usize,
  nearPole: f32,
  farPole: f32,
  masking: usize,
  maskingOnset: f32,
  glare: f32,
): usize {
  const eye = create<Eye>();
  eye.pixelGain = f32x4.sqrt(v128.load(pixelWeights));
  eye.nearGain = f32x4.sqrt(v128.load(nearWeights));
  eye.farGain = f32x4.sqrt(v128.load(farWeights));
  eye.nearPole = splat(nearPole);
  eye.farPole = splat(farPole);
  eye.masking = v128.load(masking);
  eye.maskingOnset = maskingOnset;
  eye.glare = glare;
  return changetype<usize>(eye);
}

export function newField(eye: usize, light: usize, picture: usize, bandPixels: i32): usize {
  return changetype<usize>(
    createField(changetype<Eye>(eye), changetype<Curve>(light), changetype<Picture>(picture), bandPixels),
  );
}

export function setBand(field: usize, top: i32, bottom: i32): void {
  changetype<Field>(field).top = top;
  changetype<Field>(field).bottom = bottom;
}

export function analyzeDownward(field: usize, y: i32): void {
  changetype<Field>(field).analyzeDownward(y);
}

export function analyzeUpward(field: usize, y: i32): void {
  changetype<Field>(field).analyzeUpward(y);
}
