type Place = readonly [x: number, z: number];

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
