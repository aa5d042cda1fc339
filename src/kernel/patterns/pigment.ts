import { rgb } from '../math/color';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Hit } from '../shading/hit';
import { ColorMap } from './color-map';
import { Field } from './field';
import { ImageMap } from './image-map';
import { Patterned } from './patterned';
import { Tint } from './tint';

/** See `Pigment` in the scene model. A plain one is its own tint. */
@unmanaged
export class Pigment extends Tint {
  field: Field | null = null;
  /** With neither of these, the field's pattern is a picture to paint with. */
  colors: ColorMap | null = null;
  pigments: Patterned | null = null;

  @inline get isPlain(): bool {
    return this.field === null;
  }

  /** False off a picture that is shown once, where the tint is clear. */
  colorAt(point: Vec3, hit: Hit | null, out: Tint): bool {
    const field = this.field;
    if (field === null) {
      out.copy(this);
      return true;
    }
    const mark = markScratch();
    const colors = this.colors;
    const pigments = this.pigments;
    let isFound: bool = true;
    if (colors !== null) colors.colorAt(field.valueWithin(field.warp(point), hit), out);
    else if (pigments !== null) isFound = mixPigments(pigments, point, hit, out);
    else isFound = changetype<ImageMap>(field.source).colorAt(field.warp(point), out);
    releaseScratch(mark);
    return isFound;
  }
}

function mixPigments(pigments: Patterned, point: Vec3, hit: Hit | null, out: Tint): bool {
  const choice = pigments.choose(point, hit);
  const tint = borrow<Tint>();
  let isFound = choice.isAverage;
  out.clear();
  for (let i = 0; i < choice.count; i++) {
    if (changetype<Pigment>(choice.entry(i)).colorAt(choice.point, hit, tint)) isFound = true;
    out.add(tint, <f32>choice.weight(i));
  }
  return isFound;
}

export function createPlainPigment(red: f32, green: f32, blue: f32, filter: f32, transmit: f32): usize {
  const pigment = create<Pigment>();
  pigment.set(rgb(red, green, blue), filter, transmit);
  return changetype<usize>(pigment);
}

export function createPigment(field: usize, colors: usize, pigments: usize): usize {
  const pigment = create<Pigment>();
  pigment.field = changetype<Field>(field);
  pigment.colors = changetype<ColorMap | null>(colors);
  pigment.pigments = changetype<Patterned | null>(pigments);
  return changetype<usize>(pigment);
}
