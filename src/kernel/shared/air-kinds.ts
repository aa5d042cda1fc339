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
