import { Node } from '../bvh/node';
import { determinant, Transform } from '../math/transform';
import { Vec3, vec3 } from '../math/vec3';
import { borrow, borrowBytes } from '../memory/scratch';
import { Shape } from '../shapes/shape';
import { world } from '../world';
import { Canvas } from './canvas';
import { Note } from './notes';
import { Style } from './style';

/** Covers the rounding of a plane to single precision. */
const ROUNDING = 1e-6;
const SIDES = 4;

/** A linear function of position, for four boxes at once. */
@unmanaged
class Gauge {
  x: v128 = f32x4.splat(0);
  y: v128 = f32x4.splat(0);
  z: v128 = f32x4.splat(0);
  offset: v128 = f32x4.splat(0);

  /** It is `weights · point + offset` of the point in view space. */
  set(weights: Vec3, offset: f64, viewFromOwn: Transform): void {
    const atOrigin = weights.dot(viewFromOwn.column(3)) + offset;
    this.x = f32x4.splat(<f32>weights.dot(viewFromOwn.column(0)));
    this.y = f32x4.splat(<f32>weights.dot(viewFromOwn.column(1)));
    this.z = f32x4.splat(<f32>weights.dot(viewFromOwn.column(2)));
    this.offset = f32x4.splat(<f32>(atOrigin + ROUNDING * abs(atOrigin)));
  }

  @inline greatestIn(node: Node): v128 {
    const x = f32x4.pmax(f32x4.mul(this.x, node.minX), f32x4.mul(this.x, node.maxX));
    const y = f32x4.pmax(f32x4.mul(this.y, node.minY), f32x4.mul(this.y, node.maxY));
    const z = f32x4.pmax(f32x4.mul(this.z, node.minZ), f32x4.mul(this.z, node.maxZ));
    return f32x4.add(f32x4.add(x, y), f32x4.add(z, this.offset));
  }
}

/** One list of shapes, or one shape's facets, where it lies before a canvas. */
@unmanaged
export class Placing {
  viewFromOwn!: Transform;
  outer: Placing | null = null;
  /** The compound shape that holds the list, or the shape that the facets stand for. Null for the scene's own list. */
  holder: Shape | null = null;
  /** Set for facets. */
  holderNote: Note | null = null;
  style: Style | null = null;
  /** Tells apart the places in which one list is shown. */
  hash: u32 = 0;
  isMirrored: bool = false;
  /** The canvas's four sides, each positive within, and then the depth, negated. */
  gauges: usize = 0;

  @inline private gauge(index: i32): Gauge {
    return changetype<Gauge>(this.gauges + <usize>index * offsetof<Gauge>());
  }

  /** A bit for each child whose box may reach into the canvas. */
  @inline childrenInView(node: Node): i32 {
    const across = f32x4.pmin(this.gauge(0).greatestIn(node), this.gauge(1).greatestIn(node));
    const down = f32x4.pmin(this.gauge(2).greatestIn(node), this.gauge(3).greatestIn(node));
    const isInView = f32x4.ge(f32x4.pmin(across, down), f32x4.splat(0));
    return i32x4.bitmask(v128.and(isInView, i32x4.ne(node.children, i32x4.splat(0))));
  }

  @inline nearestDepths(node: Node): v128 {
    return f32x4.neg(this.gauge(SIDES).greatestIn(node));
  }

  face(canvas: Canvas, viewFromOwn: Transform): void {
    this.viewFromOwn = viewFromOwn;
    this.isMirrored = determinant(viewFromOwn) < 0;
    this.gauges = borrowBytes((SIDES + 1) * offsetof<Gauge>());
    this.setSide(0, 1, 0, canvas.margin - canvas.left);
    this.setSide(1, -1, 0, canvas.margin + canvas.right);
    this.setSide(2, 0, 1, canvas.margin - canvas.top);
    this.setSide(3, 0, -1, canvas.margin + canvas.bottom);
    this.gauge(SIDES).set(vec3(0, 0, -1), 0, viewFromOwn);
  }

  private setSide(index: i32, x: f64, y: f64, offset: f64): void {
    if (world.camera.isParallel) this.gauge(index).set(vec3(x, y, 0), offset, this.viewFromOwn);
    else this.gauge(index).set(vec3(x, y, offset), 0, this.viewFromOwn);
  }

  @inline styleOf(note: Note): Style | null {
    return note.style === null ? this.style : note.style;
  }

  /** The placing of what a member holds. */
  within(canvas: Canvas, holder: Shape, note: Note, viewFromInner: Transform): Placing {
    const inner = startPlacing(canvas, viewFromInner);
    inner.outer = this;
    inner.holder = holder;
    inner.style = this.styleOf(note);
    inner.hash = (rotl<u32>(this.hash, 13) ^ changetype<u32>(holder)) * 0x9e3779b1;
    return inner;
  }
}

export function startPlacing(canvas: Canvas, viewFromOwn: Transform): Placing {
  const placing = borrow<Placing>();
  memory.fill(changetype<usize>(placing), 0, offsetof<Placing>());
  placing.face(canvas, viewFromOwn);
  return placing;
}
