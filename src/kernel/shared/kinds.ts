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

/** Instances and other compound shapes within each other. */
export enum Nesting {
  Limit = 40,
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

export enum Operation {
  Union,
  Intersection,
  Difference,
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
