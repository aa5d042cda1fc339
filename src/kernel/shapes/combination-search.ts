import { greater, lesser } from '../math/scalar';
import { Ray, SAME_PLACE } from '../ray';
import { Box } from './box';
import { Plane } from './plane';
import { Shape } from './shape';
import { Stretch } from './stretch';

/** The stretch of a ray in which a nearer hit may still lie. */
@unmanaged
export class Search extends Stretch {
  ray!: Ray;
  /** A copy of the ray, for the operands. */
  inner!: Ray;
  /** The least distance that rounding cannot explain at the ray's origin. */
  slack: f64 = 0;
  isHit: bool = false;
  /** The planes at which the stretch starts and ends, where they can be seen. */
  entryPlane: Shape | null = null;
  exitPlane: Shape | null = null;
  /** What is cut away round the hit that was last judged, if anything. */
  hider: Shape | null = null;

  @inline slackAt(t: f64): f64 {
    return this.slack + SAME_PLACE * t;
  }

  @inline aimFrom(t: f64): Ray {
    this.inner.tMin = t;
    this.inner.tMax = this.end;
    return this.inner;
  }

  /** Leaves a little more than is in the box, which may have no thickness. */
  @inline trimTo(box: Box): void {
    box.narrow(this, this.ray);
    if (this.start - this.end > this.slackAt(this.end)) return;
    this.start = greater(this.ray.tMin, this.start - this.slackAt(this.start));
    this.end = lesser(this.ray.tMax, this.end + this.slackAt(this.end));
  }

  /** Leaves the part of the stretch that is behind the plane. */
  @inline narrowTo(plane: Plane, isSeen: bool): void {
    const alignment = plane.normal.dot(this.ray.direction);
    const depth = plane.offset - plane.normal.dot(this.ray.origin);
    const t = depth / alignment;
    if (alignment === 0) {
      if (depth < 0) this.end = -1;
    } else if (alignment < 0 && t > this.start) {
      this.start = isSeen ? t : greater(this.start, t - this.slackAt(t));
      this.entryPlane = isSeen ? plane : null;
    } else if (alignment > 0 && t <= this.end) {
      this.end = isSeen ? t : lesser(this.end, t + this.slackAt(t));
      this.exitPlane = isSeen ? plane : null;
    }
  }

  take(shape: Shape, t: f64, isExit: bool): void {
    this.ray.takeHit(this.inner, shape, t);
    this.ray.isExit = isExit;
    this.end = t;
    this.isHit = true;
  }
}
