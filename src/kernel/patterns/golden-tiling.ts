// See `GoldenTiling` in the scene model. The first piece is enlarged until it holds the point, which is then followed
// down through the cuts. A place is (x, z, 1), and a line is the vector whose product with a place is the distance to
// its right.

import { greater, lesser } from '../math/scalar';
import { Vec3, vec3, vec3At } from '../math/vec3';
import { create, keep } from '../memory/arena';
import { FieldKind } from '../shared/pattern-kinds';
import { keepVector } from './kept';
import { newSource, Source } from './source';
import { MARGIN } from './tiling';

const PHI = 1.618033988749895;
const CUTS_A_CYCLE = 4;
const SHRINK_A_CYCLE = 1 / (PHI * PHI * PHI * PHI);
/** Past this, a number has no digits left for the place within a tile. */
const MOST_CUTS = 80;
const COSINE_72 = 0.30901699437494745;
const SINE_72 = 0.9510565162951535;

@unmanaged
class Part {
  rightOf!: Vec3;
  /** These give a place's x and z in the smaller piece. */
  ownX!: Vec3;
  ownZ!: Vec3;
  piece!: Piece;
  next: Part | null = null;
}

@unmanaged
class PieceTile {
  rightOf!: Vec3;
  kind: f64 = 0;
  edges: usize = 0;
  edgeCount: i32 = 0;
  next: PieceTile | null = null;
}

@unmanaged
class Piece {
  parts: Part | null = null;
  tiles: PieceTile | null = null;
  isFivefold: bool = false;
}

@unmanaged
export class GoldenTiling extends Source {
  first!: Piece;
  border!: Vec3;
  perSize: f64 = 0;
  perBevel: f64 = 0;
  rangeOfKind: f64 = 0;

  valueAt(point: Vec3): f64 {
    const place = vec3(point.x * this.perSize, abs(point.z) * this.perSize, 1);
    foldFivefold(place);
    let cuts = 0;
    for (; cuts < MOST_CUTS && this.border.dot(place) < 0; cuts += CUTS_A_CYCLE)
      place.set(place.x * SHRINK_A_CYCLE, place.y * SHRINK_A_CYCLE, 1);

    let piece = this.first;
    for (; cuts > 0; cuts--) {
      let part = changetype<Part>(piece.parts);
      while (part.rightOf.dot(place) < 0) part = changetype<Part>(part.next);
      place.set(PHI * part.ownX.dot(place), PHI * abs(part.ownZ.dot(place)), 1);
      piece = part.piece;
      if (piece.isFivefold) foldFivefold(place);
    }

    let tile = changetype<PieceTile>(piece.tiles);
    while (tile.rightOf.dot(place) < 0) tile = changetype<PieceTile>(tile.next);
    let depth: f64 = 1 - MARGIN;
    for (let i = 0; i < tile.edgeCount; i++)
      depth = lesser(abs(vec3At(tile.edges, i).dot(place)) * this.perBevel, depth);
    return (tile.kind + 1 - greater<f64>(depth, MARGIN)) * this.rangeOfKind;
  }
}

/** From the upper half of the plane into the 36° beside the x axis. */
function foldFivefold(place: Vec3): void {
  for (let turn = 0; turn < 2; turn++) {
    const x = place.x * COSINE_72 + place.y * SINE_72;
    if (x > place.x) place.set(x, abs(place.y * COSINE_72 - place.x * SINE_72), 1);
  }
}

export function createPiece(isFivefold: bool): usize {
  const piece = create<Piece>();
  piece.isFivefold = isFivefold;
  return changetype<usize>(piece);
}

/** `lines` are its bound, and those that give its own x and z. The last part's bound must be 0. */
export function prependPart(whole: usize, piece: usize, lines: usize): void {
  const part = create<Part>();
  part.rightOf = keepVector(lines, 0);
  part.ownX = keepVector(lines, 1);
  part.ownZ = keepVector(lines, 2);
  part.piece = changetype<Piece>(piece);
  part.next = changetype<Piece>(whole).parts;
  changetype<Piece>(whole).parts = part;
}

/** `lines` are its bound, and then its edges. The last tile's bound must be 0. */
export function prependPieceTile(piece: usize, kind: f64, lines: usize, edgeCount: i32): void {
  const tile = create<PieceTile>();
  tile.rightOf = keepVector(lines, 0);
  tile.kind = kind;
  tile.edges = keep(lines + offsetof<Vec3>(), <usize>edgeCount * offsetof<Vec3>());
  tile.edgeCount = edgeCount;
  tile.next = changetype<Piece>(piece).tiles;
  changetype<Piece>(piece).tiles = tile;
}

export function createGoldenTiling(
  first: usize,
  border: usize,
  size: f64,
  bevel: f64,
  kindCount: f64,
): usize {
  const tiling = newSource<GoldenTiling>(FieldKind.GoldenTiling);
  tiling.first = changetype<Piece>(first);
  tiling.border = keepVector(border, 0);
  tiling.perSize = 1 / size;
  tiling.perBevel = 1 / bevel;
  tiling.rangeOfKind = 1 / kindCount;
  return changetype<usize>(tiling);
}
