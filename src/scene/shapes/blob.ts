import { type Bounds, boundsRound, hullOf, NOWHERE, transformBounds } from '../bounds';
import type { Matrix } from '../matrix';
import type { AnyMaterial, ShapeBase } from '../shape';
import { grey, type Vec3 } from '../vector';

export interface Ball {
  center: Vec3;
  radius: number;
  strength: number;
  /** Draws it out into a rod with round ends, from its centre to here. */
  end?: Vec3;
  blobFromBall?: Matrix;
  /** For the layered model, which blends the balls' materials by the size of their fields. Default: the blob's. */
  material?: AnyMaterial;
}

/** Where the sum of `strength · (1 − d²/radius²)²`, over the balls within their radius, equals the threshold. */
export interface Blob extends ShapeBase {
  kind: 'blob';
  threshold: number;
  balls: readonly Ball[];
}

export function boundsOfBall({ center, end = center, radius, blobFromBall }: Ball): Bounds {
  const bounds = hullOf(boundsRound(center, grey(radius)), boundsRound(end, grey(radius)));
  return blobFromBall ? transformBounds(blobFromBall, bounds) : bounds;
}

export function boundsOfBlob({ balls }: Blob): Bounds {
  return balls
    .filter((ball) => ball.strength > 0)
    .map(boundsOfBall)
    .reduce(hullOf, NOWHERE);
}
