import { closeIn } from '../../math/polynomial';
import { greater, lesser } from '../../math/scalar';
import { UNIT_TOLERANCE } from '../../math/unit-roots';
import { allocate, create, keep } from '../../memory/arena';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { Cubic, cubicIn } from './cubic';

/** A piece of a plane curve along which neither coordinate turns back. Its two polynomials follow it in memory. */
@unmanaged
export class Arc {
  startX: f64 = 0;
  startY: f64 = 0;
  endX: f64 = 0;
  endY: f64 = 0;
  /** The texture coordinate at each end. */
  startV: f64 = 0;
  endV: f64 = 0;
  degreeOfX: f64 = 0;
  degreeOfY: f64 = 0;

  @inline get x(): Cubic {
    return cubicIn(changetype<usize>(this) + offsetof<Arc>(), 0);
  }

  @inline get y(): Cubic {
    return cubicIn(changetype<usize>(this) + offsetof<Arc>(), 1);
  }

  /** For a height between its ends. */
  xAtHeight(height: f64): f64 {
    const share = (height - this.startY) / (this.endY - this.startY);
    if (this.degreeOfY < 2) return this.x.at(share);
    const mark = markScratch();
    const rises = this.endY > this.startY;
    const place = closeIn(this.y.plus(-height).coefficients, 3, 0, 1, rises, share, UNIT_TOLERANCE);
    releaseScratch(mark);
    return this.x.at(place);
  }
}

const ARC_BYTES: usize = offsetof<Arc>() + 2 * offsetof<Cubic>();

/** The box round a run of arcs. Its two halves follow it in memory, so a search needs no stack. */
@unmanaged
export class ArcBox {
  minX: f64 = 0;
  maxX: f64 = 0;
  minY: f64 = 0;
  maxY: f64 = 0;
  /** The first one that is no part of this. */
  beyond!: ArcBox;
  /** Null unless it is a single arc. */
  arc: Arc | null = null;

  @inline get next(): ArcBox {
    return changetype<ArcBox>(changetype<usize>(this) + offsetof<ArcBox>());
  }

  cover(arcs: usize, count: i32): void {
    if (count === 1) {
      const arc = changetype<Arc>(arcs);
      this.setBox(
        lesser(arc.startX, arc.endX),
        greater(arc.startX, arc.endX),
        lesser(arc.startY, arc.endY),
        greater(arc.startY, arc.endY),
      );
      this.arc = arc;
      this.beyond = this.next;
      return;
    }
    const half = count >> 1;
    const first = this.next;
    first.cover(arcs, half);
    const second = first.beyond;
    second.cover(arcs + <usize>half * ARC_BYTES, count - half);
    this.setBox(
      lesser(first.minX, second.minX),
      greater(first.maxX, second.maxX),
      lesser(first.minY, second.minY),
      greater(first.maxY, second.maxY),
    );
    this.beyond = second.beyond;
  }

  private setBox(minX: f64, maxX: f64, minY: f64, maxY: f64): void {
    this.minX = minX;
    this.maxX = maxX;
    this.minY = minY;
    this.maxY = maxY;
  }
}

/** See `Outline` in the scene model. */
@unmanaged
export class Contour {
  whole!: ArcBox;
  /** A length that is tiny beside it, but large beside rounding. */
  hair: f64 = 0;

  contains(x: f64, y: f64): bool {
    const end = this.whole.beyond;
    let isInside: bool = false;
    let box = this.whole;
    while (box !== end) {
      if (!(i32(y >= box.minY) & i32(y < box.maxY) & i32(x < box.maxX))) {
        box = box.beyond;
        continue;
      }
      const arc = box.arc;
      if (arc !== null && (x < box.minX || x < arc.xAtHeight(y))) isInside = !isInside;
      box = box.next;
    }
    return isInside;
  }

  /** 1 if the outside is on the arc's right there, else −1. Where curves cross, that changes along an arc. */
  sideAt(arc: Arc, place: f64): f64 {
    const alongX = arc.x.slopeAt(place);
    const alongY = arc.y.slopeAt(place);
    const reach = this.hair / (abs(alongX) + abs(alongY));
    return this.contains(arc.x.at(place) + alongY * reach, arc.y.at(place) - alongX * reach) ? -1 : 1;
  }
}

/** An arc and the side that `sideAt` gave, as one number for a ray to carry. */
export function markOf(arc: Arc, side: f64): f64 {
  return side * <f64>changetype<usize>(arc);
}

export function arcOf(mark: f64): Arc {
  return changetype<Arc>(<usize>abs(mark));
}

/** `arcs` holds the fields and the polynomials of each, of which there is at least one. */
export function createContour(arcs: usize, count: i32): usize {
  const contour = create<Contour>();
  const whole = changetype<ArcBox>(allocate(<usize>(2 * count) * offsetof<ArcBox>()));
  whole.cover(keep(arcs, <usize>count * ARC_BYTES), count);
  contour.whole = whole;
  contour.hair = 1e-10 * (abs(whole.minX) + abs(whole.maxX) + abs(whole.minY) + abs(whole.maxY));
  return changetype<usize>(contour);
}
