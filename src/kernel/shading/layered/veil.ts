import { brightestChannel, luma, white } from '../../math/color';
import { lesser } from '../../math/scalar';
import { borrow } from '../../memory/scratch';
import { passedBy, Tint } from '../../patterns/tint';
import { layeredShading } from './settings';
import { Layer, Texture } from './texture';

/** Layers whose filter and transmit add up to no more than this hide those below. */
const LEAST_OPENNESS: f32 = 0.003;

/** The layers that light has to pass, so far. See `layersTint` in the scene model. */
@unmanaged
export class Veil {
  /** If the layers tint, all that passes; if not, the product of their colours. */
  color: v128 = f32x4.splat(0);
  filter: f32 = 0;
  transmit: f32 = 0;
  tints: bool = false;
  isEmpty: bool = false;

  /** What is seen of the light behind. */
  get passed(): v128 {
    if (this.tints || this.isEmpty) return this.color;
    return passedBy(this.color, this.filter, this.transmit);
  }

  /** How much the next layer matters. */
  get openness(): f32 {
    return lesser<f32>(1, this.tints ? abs(luma(this.color)) : abs(this.filter) + abs(this.transmit));
  }

  get isOpen(): bool {
    return this.openness > (this.tints ? layeredShading().cutoff : LEAST_OPENNESS);
  }

  /** Multiplies all the light of the next layer. */
  @inline get tint(): v128 {
    return this.tints ? this.color : white();
  }

  /** Multiplies the ambient and diffuse light of the next layer, which has this pigment. */
  opacityOf(pigment: Tint, layer: Layer): f32 {
    if (!this.tints) return this.openness * (1 - lesser<f32>(1, pigment.filter + pigment.transmit));
    const isWeighed = layeredShading().weighsFilter && !layer.losesFilter;
    return 1 - pigment.filter * (isWeighed ? brightestChannel(pigment.rgb) : 1) - pigment.transmit;
  }

  add(pigment: Tint, layer: Layer): void {
    this.isEmpty = false;
    if (this.tints) {
      const stain = layer.losesFilter ? white() : pigment.rgb;
      this.color = f32x4.mul(this.color, passedBy(stain, pigment.filter, pigment.transmit));
    } else {
      this.color = f32x4.mul(this.color, pigment.rgb);
      this.filter *= pigment.filter;
      this.transmit *= pigment.transmit;
    }
  }

  /** Multiplies all that passes. */
  dim(share: v128): void {
    this.color = f32x4.mul(this.color, share);
    this.transmit *= luma(share);
  }
}

export function startVeil(stack: Texture): Veil {
  const veil = borrow<Veil>();
  veil.color = white();
  veil.filter = 1;
  veil.transmit = 1;
  veil.tints = layeredShading().layersTint || stack.isTinting;
  veil.isEmpty = true;
  return veil;
}
