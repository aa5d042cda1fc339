// Numbers that the host passes to the tracer's patterns. This file is both TypeScript and AssemblyScript.

/** A pattern with no settings has the name of its type in the scene model. */
export enum FieldKind {
  Agate,
  Aoi,
  Average,
  Boxed,
  Bozo,
  Brick,
  Bumps,
  Cells,
  Checker,
  Crackle,
  Cubic,
  Cylindrical,
  Dents,
  Facets,
  Formula,
  Fractal,
  GoldenTiling,
  Gradient,
  Granite,
  Hexagon,
  Image,
  Inside,
  Leopard,
  Marble,
  MirroredGradient,
  Onion,
  Pigment,
  Plain,
  Planar,
  Quilted,
  Radial,
  Ripples,
  Slope,
  Spherical,
  Spiral1,
  Spiral2,
  Spotted,
  Square,
  Tiling,
  Triangular,
  Uv,
  Voxels,
  Wood,
  Wrinkles,
}

export enum WaveShape {
  Ramp,
  Triangle,
  Sine,
  Scallop,
  Cubic,
  Poly,
}

export enum Projection {
  Planar,
  Spherical,
  Cylindrical,
  Toroidal,
  Cubic,
}

export enum Interpolation {
  None,
  Bilinear,
  Bicubic,
  InverseSquare,
}

/** What number a picture gives. */
export enum ImageChannel {
  Grey,
  Red,
  Transmit,
  Index,
}

export enum TexelFormat {
  /** A byte that picks from a table of tints. */
  Indexed,
  /** Four bytes, whose colours pick from a table of levels. */
  Bytes,
  Floats,
}

export enum OrbitFormula {
  Power,
  Magnet1,
  Magnet2,
}

/** What a fractal shows of an orbit's last point. */
export enum OrbitMeasure {
  Constant,
  /** The share of the iterations that an escape took, or else the nearest that the orbit came to 0. */
  Progress,
  Real,
  Imaginary,
  RealSquared,
  ImaginarySquared,
  Size,
  Cycle,
  FullCycle,
}
