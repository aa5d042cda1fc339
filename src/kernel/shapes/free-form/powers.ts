// The usual superellipsoids have whole powers, which need no logarithms.

import { greater, lesser } from '../../math/scalar';
import { Vec3 } from '../../math/vec3';

const LARGEST_WHOLE = 1024;

export function power(base: f64, exponent: f64): f64 {
  if (exponent !== floor(exponent) || exponent > LARGEST_WHOLE) return base ** exponent;
  let result: f64 = 1;
  for (let bits = <u32>exponent; bits !== 0; bits >>= 1) {
    if (bits & 1) result *= base;
    base *= base;
  }
  return result;
}

function rootOfOnePlus(x: f64, degree: f64): f64 {
  if (x < 1e-8) return 1 + x / degree;
  if (degree === 2) return sqrt(1 + x);
  if (degree === 4) return sqrt(sqrt(1 + x));
  return degree === 8 ? sqrt(sqrt(sqrt(1 + x))) : power(1 + x, 1 / degree);
}

/** `(|a|^p + |b|^p)^(1/p)`, without overflow. Leaves its slopes along `a` and `b` in `gradient.x` and `.y`. */
export function normOf(a: f64, b: f64, p: f64, gradient: Vec3): f64 {
  const larger = greater(abs(a), abs(b));
  const smaller = lesser(abs(a), abs(b));
  const ratio: f64 = smaller > 0 ? smaller / larger : 0;
  const share = power(ratio, p);
  const growth = rootOfOnePlus(share, p);
  const alongLarger = growth / (1 + share);
  const alongSmaller: f64 = ratio > 0 ? (alongLarger * share) / ratio : 0;
  const isALarger = abs(a) > abs(b);
  gradient.x = copysign(isALarger ? alongLarger : alongSmaller, a);
  gradient.y = copysign(isALarger ? alongSmaller : alongLarger, b);
  return larger * growth;
}
