// The library. What the command line needs beyond this is public too, in api/.
export { foldFrames } from './animation/fold-frames';
export type { FrameOptions, RenderedFrame } from './animation/render-frames';
export type { AnimationOptions, SceneAnimation } from './animation/scene-animation';
export type { ShowOptions } from './display/show';
export { encodeAdf } from './formats/adf/encode';
export type { Anim } from './formats/anim/decode';
export { type AnimOptions, encodeAnim } from './formats/anim/encode';
export type { DecodedPicture, DecodeOptions } from './formats/decode-picture';
export type { EncodeOptions } from './formats/encode-files';
export { encodeIlbm, type IlbmOptions } from './formats/ilbm/encode';
export { encodePict, type PictOptions } from './formats/pict/encode';
export { encodePng } from './formats/png';
export { render, renderFrames, show } from './library/drawing';
export {
  decodeAnim,
  decodePicture,
  type FileOptions,
  importAnimation,
  importScene,
  readAnimation,
  readScene,
} from './library/reading';
export { save, writeAnim } from './library/saving';
export * from './modelling/index';
export { type FitOptions, fitPicture } from './picture/fit';
export type { Framebuffer, Size } from './picture/framebuffer';
export type { Colors, Dither, QuantizeOptions } from './quantize/options';
export { quantize } from './quantize/quantize';
export type { ReadOptions, ReadScene } from './readers/reader';
export type { Rendering, RenderOptions } from './render/options';
export type { Renderer } from './render/raster/settings';
export * from './runtime/errors';
export type { Path, Source } from './runtime/source';
export type { Viewport } from './scene/camera';
export type { FacetStyle, FillPattern } from './scene/facet-style';
export type { Scene } from './scene/scene';
export type { Rgb, Vec3 } from './scene/vector';
export { DEFAULT_AMIGA_MODE, type Mode, pixelAspect, screenSize } from './screen/mode';
export { scanOut } from './screen/scan-out';
export type { Screen, TimedScreen } from './screen/screen';
export { fitScene } from './staging/fit-scene';
