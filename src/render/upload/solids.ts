import { BlobChords, type Faces } from '../../kernel/shared/kinds';
import { LimitError } from '../../runtime/errors';
import { type Bounds, isCrowded, isEmpty } from '../../scene/bounds';
import type { Algebraic } from '../../scene/shapes/algebraic';
import type { Ball, Blob } from '../../scene/shapes/blob';
import { boundsOfBall } from '../../scene/shapes/blob';
import type { Quadric } from '../../scene/shapes/quadric';
import { boundsOfQuadric } from '../../scene/shapes/quadric';
import type { Tracer } from '../tracer';
import type { MaterialUploader } from './materials';
import { placementNumbers } from './placements';

/** A ray keeps a place for each ball in its scratch memory. */
const MAX_BLOB_BALLS = 200_000;
const NONE = 0;

export function addBlob(
  tracer: Tracer,
  materials: MaterialUploader,
  { threshold, balls }: Blob,
  material: number,
  faces: Faces,
): void {
  checkBlobLimits(balls);
  const { api } = tracer;
  api.beginGroup(balls.length);
  for (const { center, end = center, radius, strength, blobFromBall, material: own } of balls) {
    const surface = own ? materials.material(own) : NONE;
    const [placement] = placementNumbers(blobFromBall ? [blobFromBall] : []);
    if (blobFromBall && !placement) continue;
    api.addBlobPart(surface, ...center, ...end, radius, strength, placement ? tracer.stage(placement) : NONE);
  }
  api.addBlob(
    material,
    faces,
    threshold,
    api.endGroup(),
    balls.some((ball) => ball.material),
  );
}

function checkBlobLimits(balls: readonly Ball[]): void {
  if (balls.length > MAX_BLOB_BALLS)
    throw new LimitError(`a blob is past the limit of ${MAX_BLOB_BALLS} balls`);
  if (3 * balls.length <= BlobChords.Limit) return;
  const chords = balls.flatMap((ball) => Array<Bounds>(ball.end ? 3 : 1).fill(boundsOfBall(ball)));
  if (isCrowded(chords, BlobChords.Limit))
    throw new LimitError(
      `a blob is past the limit of about ${BlobChords.Limit} balls that overlap in one place, where a rod counts as 3`,
    );
}

export function addQuadric(tracer: Tracer, quadric: Quadric, material: number, faces: Faces): void {
  const bounds = boundsOfQuadric(quadric);
  if (isEmpty(bounds)) return;
  const { squares, products, linear, constant } = quadric;
  const numbers = [...bounds.min, ...bounds.max, ...squares, ...products, ...linear, constant];
  tracer.api.addQuadric(material, faces, tracer.stage(numbers));
}

export function addAlgebraic(tracer: Tracer, { terms }: Algebraic, material: number, faces: Faces): void {
  const numbers = terms
    .toSorted(({ powers: a }, { powers: b }) => b[0] - a[0] || b[1] - a[1] || b[2] - a[2])
    .flatMap(({ factor, powers }) => [factor, ...powers]);
  tracer.api.addAlgebraic(material, faces, tracer.stage(numbers), terms.length);
}
