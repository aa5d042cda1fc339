// Items in a row, where each may have a comma after it.
import type { Vec3 } from '../../../scene/vector';
import type { Parser } from './parser';

export function listedVector(parser: Parser): Vec3 {
  const vector = parser.vector();
  parser.comma();
  return vector;
}

export function listedFloat(parser: Parser): number {
  const float = parser.float();
  parser.comma();
  return float;
}
