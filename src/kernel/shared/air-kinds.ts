// Numbers that the host passes for cameras and air. This file is both TypeScript and AssemblyScript.

export enum Curve {
  Fisheye,
  Dome,
  Wide,
  Panorama,
  Sphere,
  UprightCylinder,
  LyingCylinder,
}

export enum PhaseKind {
  Even,
  Hazy,
  Murky,
  Rayleigh,
  HenyeyGreenstein,
}

export enum SamplingMethod {
  Random,
  Even,
  Adaptive,
}

export enum HaloKind {
  Attenuating,
  Emitting,
  Glowing,
  Dust,
}

export enum HaloMapping {
  Planar,
  Cylindrical,
  Spherical,
  Box,
}

export enum HaloFalloff {
  Constant,
  Linear,
  Cubic,
  Power,
}
