// Numbers that the host passes to the rasteriser. This file is both TypeScript and AssemblyScript.

export enum Renderer {
  Trace,
  ZBuffer,
  Painter,
  Wireframe,
}

export enum Smoothing {
  None,
  Edges,
  Everything,
}

export enum Fill {
  None,
  Pattern,
  GreyLevels,
}
