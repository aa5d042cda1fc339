// Numbers that the host passes to the tracer. This file is both TypeScript and AssemblyScript.

/** A set of a shape's two faces. */
export enum Faces {
  Front = 1,
  Back = 2,
  Both = 3,
}

/** What a render counts. */
export enum Counter {
  EyeRays,
  EyeHits,
  ReflectedRays,
  RefractedRays,
  ShadowRays,
  GuessedPixels,
  /** Eye rays whose descendants ran out of the ray allowance. */
  CappedRays,
}

export enum Tile {
  Side = 16,
}
