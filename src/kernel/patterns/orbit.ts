// Mandelbrot, Julia and magnet sets in the xy plane. See `FractalPattern` in the scene model.

import { lesser } from '../math/scalar';
import { Vec3 } from '../math/vec3';
import { FieldKind, OrbitFormula, OrbitMeasure } from '../shared/pattern-kinds';
import { newSource, Source } from './source';

/** A magnet's orbit ends this far from 0, or this many times nearer than a unit to 1. Both are squared. */
const MAGNET_REACH: f64 = 10000;

// A complex number is an f64x2.

function times(a: v128, b: v128): v128 {
  const straight = f64x2.mul(v128.shuffle<f64>(a, a, 0, 0), b);
  const crossed = f64x2.mul(v128.shuffle<f64>(a, a, 1, 1), v128.shuffle<f64>(b, b, 1, 0));
  return f64x2.add(straight, f64x2.mul(crossed, f64x2(-1, 1)));
}

function sizeSquared(z: v128): f64 {
  const squares = f64x2.mul(z, z);
  return f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
}

function squaredQuotient(above: v128, below: v128): v128 {
  const conjugate = f64x2.mul(below, f64x2(1, -1));
  const quotient = f64x2.div(inline.always(times(above, conjugate)), f64x2.splat(sizeSquared(below)));
  return inline.always(times(quotient, quotient));
}

/** In the main cardioid or the circle beside it, where no orbit escapes. */
function isInMandelbrotBody(x: f64, y: f64): bool {
  const q = (x - 0.25) * (x - 0.25) + y * y;
  return q * (q + x - 0.25) < 0.25 * y * y || (x + 1) * (x + 1) + y * y < 0.0625;
}

@unmanaged
export class Orbits extends Source {
  constant: v128 = f64x2.splat(0);
  isJulia: bool = false;
  formula: OrbitFormula = OrbitFormula.Power;
  exponent: i32 = 0;
  iterations: i32 = 0;
  inside: OrbitMeasure = OrbitMeasure.Constant;
  outside: OrbitMeasure = OrbitMeasure.Constant;
  insideFactor: f64 = 0;
  outsideFactor: f64 = 0;

  valueAt(point: Vec3): f64 {
    const start = f64x2(point.x, point.y);
    const constant = this.isJulia ? this.constant : start;
    if (this.formula !== OrbitFormula.Power) return this.followMagnet(start, constant);
    if (this.exponent !== 2) return this.followPower(start, constant);
    const isBodyPlain = !this.isJulia && this.inside === OrbitMeasure.Constant;
    if (isBodyPlain && isInMandelbrotBody(point.x, point.y)) return this.insideFactor;
    return this.followSquare(
      point.x,
      point.y,
      f64x2.extract_lane(constant, 0),
      f64x2.extract_lane(constant, 1),
    );
  }

  private followSquare(startX: f64, startY: f64, real: f64, imaginary: f64): f64 {
    let x = startX;
    let y = startY;
    let least = f64x2.splat(x * x + y * y);
    for (let step = 0, steps = this.iterations; step < steps; step++) {
      const nextY = (x + x) * y + imaginary;
      x = x * x - y * y + real;
      y = nextY;
      const size = x * x + y * y;
      if (size > 4) return this.escaped(f64x2(x, y), step);
      least = f64x2.pmin(least, f64x2.splat(size));
    }
    return this.stayed(f64x2(x, y), f64x2.extract_lane(least, 0));
  }

  private followPower(start: v128, constant: v128): f64 {
    let z = start;
    let least = sizeSquared(z);
    for (let step = 0; step < this.iterations; step++) {
      let raised = z;
      for (let bit = 30 - clz(this.exponent); bit >= 0; bit--) {
        raised = inline.always(times(raised, raised));
        if ((this.exponent >> bit) & 1) raised = inline.always(times(raised, z));
      }
      z = f64x2.add(raised, constant);
      if (sizeSquared(z) > 4) return this.escaped(z, step);
      least = lesser(least, sizeSquared(z));
    }
    return this.stayed(z, least);
  }

  private followMagnet(start: v128, constant: v128): f64 {
    const one = f64x2(1, 0);
    const three = f64x2.splat(3);
    const lessOne = f64x2.sub(constant, one);
    const lessTwo = f64x2.sub(lessOne, one);
    const both = times(lessOne, lessTwo);
    let z = this.isJulia ? start : f64x2.splat(0);
    let least = this.isJulia ? sizeSquared(z) : MAGNET_REACH;
    for (let step = 0; step < this.iterations; step++) {
      let above = inline.always(times(z, z));
      let below = f64x2.add(z, lessTwo);
      if (this.formula === OrbitFormula.Magnet1) {
        above = f64x2.add(above, lessOne);
        below = f64x2.add(below, z);
      } else {
        above = f64x2.add(inline.always(times(f64x2.add(above, f64x2.mul(three, lessOne)), z)), both);
        below = f64x2.add(f64x2.mul(three, inline.always(times(below, z))), f64x2.add(both, one));
      }
      z = inline.always(squaredQuotient(above, below));
      if (sizeSquared(z) > MAGNET_REACH || sizeSquared(f64x2.sub(z, one)) < 1 / MAGNET_REACH)
        return this.escaped(z, step);
      least = lesser(sizeSquared(z), least);
    }
    return this.stayed(z, least);
  }

  private escaped(z: v128, step: i32): f64 {
    const factor = this.outsideFactor;
    if (this.outside === OrbitMeasure.Progress) return <f64>step / this.iterations;
    if (this.outside === OrbitMeasure.Size) return sqrt(sizeSquared(z)) * factor;
    if (this.outside < OrbitMeasure.Cycle) return partOf(z, this.outside) * factor;
    const period = floor(factor) + f64(this.outside === OrbitMeasure.FullCycle);
    return (<f64>step - period * floor(<f64>step / period)) / factor;
  }

  private stayed(z: v128, least: f64): f64 {
    const factor = this.insideFactor;
    if (this.inside === OrbitMeasure.Progress) return sqrt(least) * factor;
    if (this.inside !== OrbitMeasure.Size) return partOf(z, this.inside) * factor;
    return partOf(z, OrbitMeasure.RealSquared) + partOf(z, OrbitMeasure.ImaginarySquared) * factor;
  }
}

function partOf(z: v128, measure: OrbitMeasure): f64 {
  if (measure === OrbitMeasure.Constant) return 1;
  const isReal = measure === OrbitMeasure.Real || measure === OrbitMeasure.RealSquared;
  const part = isReal ? f64x2.extract_lane(z, 0) : f64x2.extract_lane(z, 1);
  return measure < OrbitMeasure.RealSquared ? part : part * part;
}

/** `constant` is 0 but for a Julia set. */
export function createOrbits(
  formula: OrbitFormula,
  exponent: i32,
  constant: usize,
  iterations: i32,
  inside: OrbitMeasure,
  insideFactor: f64,
  outside: OrbitMeasure,
  outsideFactor: f64,
): usize {
  const orbits = newSource<Orbits>(FieldKind.Fractal);
  orbits.formula = formula;
  orbits.exponent = exponent;
  orbits.isJulia = constant !== 0;
  if (orbits.isJulia) orbits.constant = v128.load(constant);
  orbits.iterations = iterations;
  orbits.inside = inside;
  orbits.insideFactor = insideFactor;
  orbits.outside = outside;
  orbits.outsideFactor = outsideFactor;
  return changetype<usize>(orbits);
}
