// How visible an error is. The opponent channels Y, X and S are close to JPEG XL's XYB.
import { Matrix } from '../common/matrix';
import {
  add,
  exp2,
  log2,
  mul,
  mulAdd,
  splat,
  spreadFirst,
  spreadSecond,
  spreadThird,
} from '../common/vector';

const RED_GREEN_GAIN: f32 = 7;

/** The response of the long, medium and short cones to each primary. */
function conesFromRed(): v128 {
  return f32x4(0.3, 0.23, 0.2434, 0);
}

function conesFromGreen(): v128 {
  return f32x4(0.622, 0.692, 0.2048, 0);
}

function conesFromBlue(): v128 {
  return f32x4(0.078, 0.078, 0.5518, 0);
}

/** Y = (l + m) / 2, X = 7 (l - m), S = s - Y */
function opponentFromCones(cones: v128): v128 {
  const fromLong = mul(spreadFirst(cones), f32x4(0.5, RED_GREEN_GAIN, -0.5, 0));
  const fromMedium = mul(spreadSecond(cones), f32x4(0.5, -RED_GREEN_GAIN, -0.5, 0));
  return add(add(fromLong, fromMedium), v128.and(cones, i32x4(0, 0, -1, 0)));
}

/** Error counts at three scales: pixel by pixel, and blurred by a near and a far exponential kernel. */
@unmanaged
export class Eye {
  /** The square root of each opponent channel's weight, at each scale. */
  pixelGain!: v128;
  nearGain!: v128;
  farGain!: v128;
  nearPole!: v128;
  farPole!: v128;
  /** How strongly texture hides error in each opponent channel. */
  masking!: v128;
  /** The variance of Y at which texture starts to hide error. */
  maskingOnset!: f32;
  /** Light that the eye adds to everything, so that black is not infinitely sensitive. */
  glare!: f32;

  @inline
  cones(light: v128): v128 {
    const fromBlue = mulAdd(conesFromBlue(), spreadThird(light), splat(this.glare));
    return mulAdd(
      conesFromRed(),
      spreadFirst(light),
      mulAdd(conesFromGreen(), spreadSecond(light), fromBlue),
    );
  }

  /** Y, in every lane. */
  @inline
  lightness(cones: v128): v128 {
    const roots = inline.always(exp2(mul(log2(cones), splat(1.0 / 3))));
    return mul(add(spreadFirst(roots), spreadSecond(roots)), splat(0.5));
  }

  /** The slope of each cone's cube-root response. */
  @inline
  sensitivity(cones: v128): v128 {
    return mul(inline.always(exp2(mul(log2(cones), splat(-2.0 / 3)))), splat(1.0 / 3));
  }

  /** The opponent error that a small difference of light makes. It is linear, so mixtures average as on a screen. */
  @inline
  linearize(sensitivity: v128, opponentFromLight: Matrix): void {
    opponentFromLight.first = inline.always(opponentFromCones(mul(sensitivity, conesFromRed())));
    opponentFromLight.second = inline.always(opponentFromCones(mul(sensitivity, conesFromGreen())));
    opponentFromLight.third = inline.always(opponentFromCones(mul(sensitivity, conesFromBlue())));
  }
}
