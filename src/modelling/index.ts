export type { Attributes, DepthRange } from './attributes';
export { buildScene, type SceneOptions } from './build-scene';
export type { CameraOptions } from './camera';
export type { Color, Vec2 } from './check';
export { type HermiteOptions, hermite } from './curves';
export type { LightOptions } from './lights';
export { collection, type Group, group, type Part, type Parts, type Patch } from './parts';
export { patch, type Smoothing } from './patch';
export {
  box,
  type ConeOptions,
  cone,
  cylinder,
  type GridOptions,
  grid,
  type PrismOptions,
  prism,
  type RoundOptions,
  sphere,
  type TorusOptions,
  torus,
} from './solids';
export {
  type HeightOptions,
  heightMap,
  type SplineOptions,
  type SurfaceOptions,
  splinePatch,
  surface,
} from './surfaces';
export { type ExtrudeOptions, extrude, type RevolveOptions, revolve, type TubeOptions, tube } from './sweeps';
export { type Font, loadFont, type TextOptions, text } from './text';
export {
  bumps,
  type GrainOptions,
  loadTexture,
  type MineralOptions,
  type PictureOptions,
  rock,
  type Texture,
  wood,
} from './textures';
