export type Place = readonly [x: number, z: number];

/** A convex polygon in the xz plane. */
export interface Tile {
  /** From 0. Each kind has an equal part of the pattern's range. */
  kind: number;
  centre: Place;
  /** The way that each faces, in degrees from x toward z, and its distance from the centre. */
  sides: readonly (readonly [facing: number, reach: number])[];
}

/** Tiles that fill the plane when they are repeated along two vectors. */
export interface Tiling {
  periods: readonly [Place, Place];
  tiles: readonly Tile[];
  /** The value rises through the kind's part of the range over this distance, up to a tile's edge. */
  bevel: number;
}

/** A point of it, and its heading in degrees from x toward z. */
export type Line = readonly [through: Place, heading: number];

/** Of a list of these, a point belongs to the first that has it on the right of its line, or that has no line. */
interface Region {
  rightOf?: Line;
}

/** A shape that is its own mirror image in the x axis. Only the half where z is positive is described. */
export interface Piece {
  /** It is also the same after each fifth of a turn, and only the 36° beside the x axis are described. */
  isFivefold?: boolean;
  /** The smaller pieces that it is cut into, each with the line that is its own x axis. */
  parts: readonly (Region & { piece: string; axis: Line })[];
  /** The tiles that lie in it, once it is cut no further. */
  tiles: readonly (Region & { kind: number; edges: readonly Line[] })[];
}

/** Pieces that are cut into pieces, each the golden ratio smaller. Five of `first` meet at the origin. */
export interface GoldenTiling {
  pieces: Readonly<Record<string, Piece>>;
  /** After four cuts, it holds a copy of itself at the origin. */
  first: string;
  /** The far side of `first`, which lies on its right. */
  border: Line;
  /** The length of the pieces' unit. */
  size: number;
  /** As in `Tiling`, but in that unit. */
  bevel: number;
}
