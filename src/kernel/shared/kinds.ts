// Numbers that the host passes to the tracer. This file is both TypeScript and AssemblyScript.

/** A set of a shape's two faces. */
export enum Faces {
  Front = 1,
  Back = 2,
  Both = 3,
}

/** A shape has a set of visible faces for each kind of ray, this many bits up. */
export enum RayKind {
  Image = 0,
  Shadow = 2,
  Reflection = 4,
  Bounce = 6,
}

/** The `Faces` that a shape is added with may have, this many bits up, a bit for each `RayKind` that misses it. */
export enum Hiding {
  Shift = 2,
}

/** How shapes that count as one tell what is inside them. */
export enum InsideRule {
  /** It is inside any of them. */
  Members,
  /** A line from it crosses them an odd number of times. */
  Crossings,
  /** The ray that it lies on next leaves them through the back of a surface. */
  NextExit,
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
  /** Eye rays whose colour came out as NaN. */
  UndefinedColors,
}

export enum Tile {
  Side = 16,
}

/** Instances and other compound shapes within each other. */
export enum Nesting {
  Limit = 100,
}

export enum Wrap {
  Repeat,
  Mirror,
  Clamp,
}

export enum AlphaMode {
  Opaque,
  Mask,
  Blend,
}

export enum TextureSlot {
  BaseColor,
  MetallicRoughness,
  SpecularGlossiness,
  Normal,
  Occlusion,
  Emissive,
  Transmission,
}

/** How the light of the surroundings reaches a diffuse surface. */
export enum Ambience {
  Flat,
  Occluded,
  Traced,
}

export enum MappingKind {
  Own,
  Planar,
  Cylindrical,
  Spherical,
}

/** What a picture changes. Colours come first. */
export enum Target {
  Colors,
  Ambient,
  Diffuse,
  Specular,
  Body,
  Reflection,
  Transparency,
  Shininess,
  RefractiveIndex,
  Normal,
}

/** How many rays may follow each other. The stack and scratch memory have room for this. */
export enum Recursion {
  Limit = 256,
}

/** How many chords of a blob a ray can hold at once. A ball needs one, and a rod up to three. */
export enum BlobChords {
  Limit = 20_000,
}

export enum Tone {
  Steps = 4096,
}
