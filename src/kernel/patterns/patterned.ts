import { Transform } from '../math/transform';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { composed } from '../shading/frames';
import { Hit } from '../shading/hit';
import { uvOf } from '../shapes/uv';
import { FieldKind } from '../shared/pattern-kinds';
import { BlendMap, Stop, stopAfter } from './blend-map';
import { Field } from './field';

/** The entries of a map that show at a point, whose weights add up to 1. */
@unmanaged
export class Choice {
  /** Where to look the entries up. */
  point!: Vec3;
  count: i32 = 0;
  first!: Stop;
  isAverage: bool = false;
  share: f64 = 0;

  @inline entry(index: i32): usize {
    return stopAfter(this.first, index).entry;
  }

  @inline weight(index: i32): f64 {
    if (this.isAverage) return stopAfter(this.first, index).at;
    return index === 0 ? 1 - this.share : this.share;
  }
}

/** See `Patterned` in the scene model. */
@unmanaged
export class Patterned {
  field!: Field;
  map!: BlendMap;

  choose(point: Vec3, hit: Hit | null): Choice {
    const field = this.field;
    const kind = field.source.kind;
    const choice = borrow<Choice>();
    choice.point = kind === FieldKind.Uv && hit !== null ? uvOf(hit) : field.warp(point);
    choice.isAverage = kind === FieldKind.Average || kind === FieldKind.Uv;
    if (choice.isAverage) {
      choice.first = this.map.first;
      choice.count = this.map.count;
      return choice;
    }
    const value = field.valueWithin(choice.point, hit);
    choice.first = this.map.find(value);
    const share = choice.first.shareAt(value);
    choice.count = share > 0 ? 2 : 1;
    choice.share = choice.count === 2 ? share : 0;
    return choice;
  }

  /** What `Normal.perturb` is to be given within an entry, if this was reached by `outer`. */
  frameWithin(outer: Transform | null): Transform | null {
    return this.field.turnsBumps ? composed(outer, this.field.frame) : null;
  }
}

export function createPatterned(field: usize, map: usize): usize {
  const patterned = create<Patterned>();
  patterned.field = changetype<Field>(field);
  patterned.map = changetype<BlendMap>(map);
  return changetype<usize>(patterned);
}
