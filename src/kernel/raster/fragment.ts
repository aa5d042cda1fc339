import { Transform } from '../math/transform';
import { Shape } from '../shapes/shape';
import { Triangle } from '../shapes/triangle';
import { Nesting } from '../shared/kinds';
import { framesFacets, Style } from './style';

/** What a pixel shows. The compound shapes that hold it follow, innermost first. */
@unmanaged
export class Fragment {
  /** For the painter: the point of the view at which the whole facet is shaded. */
  anchor: v128 = f32x4.splat(0);
  /** Infinite where there is nothing. */
  depth: f64 = 0;
  shape: Shape | null = null;
  /** The facet's lead triangle, which is of a patch if the shape is no triangle. Null for a shape that was solved. */
  facet: Triangle | null = null;
  ownFromPatch: Transform | null = null;
  style: Style | null = null;
  /** With `facet`, tells one facet on the screen from another. */
  hash: u32 = 0;
  holderCount: i32 = 0;

  @inline get isEmpty(): bool {
    return this.shape === null;
  }

  @inline get isFramed(): bool {
    return framesFacets(this.style);
  }

  @inline holder(index: i32): Shape {
    return load<Shape>(this.holderSlot(index));
  }

  @inline addHolder(holder: Shape): void {
    store<Shape>(this.holderSlot(this.holderCount++), holder);
  }

  /** The outermost shape, as an address. */
  @inline get rank(): usize {
    return changetype<usize>(
      this.holderCount > 0 ? this.holder(this.holderCount - 1) : changetype<Shape>(this.shape),
    );
  }

  @inline isSameFacet(other: Fragment): bool {
    return this.facet === other.facet && this.hash === other.hash && this.isEmpty === other.isEmpty;
  }

  @inline clear(): void {
    this.depth = Infinity;
    this.shape = null;
    this.facet = null;
    this.style = null;
    this.hash = 0;
  }

  @inline copy(other: Fragment): void {
    for (
      let offset: usize = 0;
      offset < offsetof<Fragment>() + <usize>other.holderCount * sizeof<usize>();
      offset += 16
    )
      v128.store(changetype<usize>(this) + offset, v128.load(changetype<usize>(other) + offset));
  }

  @inline private holderSlot(index: i32): usize {
    return changetype<usize>(this) + offsetof<Fragment>() + <usize>index * sizeof<usize>();
  }
}

export const FRAGMENT_BYTES: usize =
  (offsetof<Fragment>() + <usize>Nesting.Limit * sizeof<usize>() + 15) & ~15;
