// retroray/scenes: the scene languages, and the tracer's threads and memory.

export { ownPixelAspect } from '../readers/dbw/camera';
export { quoteName } from '../readers/named-files';
export { type Setting, Settings } from '../readers/povray/settings';
export {
  isModuleName,
  SCENE_LANGUAGES,
  SCENE_MODULES,
  type SceneLanguage,
  sceneLanguageOf,
} from '../readers/read-scene';
export type { Clock } from '../readers/reader';
export { type RasterSettings, RENDERERS } from '../render/raster/settings';
export { Studio } from '../render/studio';
export type { TraceSettings } from '../render/upload/scene';
export { warmUpTracer } from '../render/warm-up';
export { prestartThreads } from '../render/workers';
export { primitiveCount } from '../scene/shape';
export type { StagingOptions } from '../staging/options';
export { Orbit } from '../staging/orbit';
