import { linearFromSrgb, srgbFromLinear } from '../picture/color-space';
import { OptionError } from '../runtime/errors';
import type { Panorama } from '../scene/panorama';
import type { Scene } from '../scene/scene';
import { brightnessOf, readPanorama } from './environment';
import { outermostPoints } from './extent';
import { moveCamera, reframe } from './move-camera';
import type { StagingOptions } from './options';

/** Applies the staging options to a scene that has its own camera, lights and shading. */
export function restage(scene: Scene, options: StagingOptions): Scene {
  const modelOption = (['stage', 'exposure'] as const).find((name) => options[name] !== undefined);
  if (modelOption) throw new OptionError(`--${modelOption} is for glTF, OBJ, PLY and STL models`);
  if (options.gi !== undefined && scene.shading.model !== 'layered')
    throw new OptionError('--gi is for glTF, OBJ, PLY and STL models, and POV-Ray scenes');
  if (![undefined, '0', 'auto'].includes(options.camera)) {
    throw new OptionError(`there is no camera '${options.camera}': the choices are 0, auto`);
  }
  const [, skyY, skyZ] = scene.camera.sky ?? scene.camera.up;
  const { up: upAxis = Math.abs(skyZ) > Math.abs(skyY) ? 'z' : 'y', env } = options;
  const shown = options.background ?? (env === undefined ? undefined : shownPanorama(env, upAxis));
  const background = shown ? beforeToneCurve(shown, scene) : scene.background;
  if (options.camera !== 'auto' || scene.shapes.length === 0) {
    return { ...scene, background, camera: moveCamera(scene.camera, scene.shapes, options) };
  }
  const framed = reframe(scene.camera, outermostPoints(scene.shapes), upAxis, options);
  return { ...scene, background, camera: moveCamera(framed, [], { zoom: options.zoom }) };
}

/** What the scene's own curve turns into these values of the monitor's. */
function beforeToneCurve(shown: Scene['background'], { shading }: Scene): Scene['background'] {
  const curve = shading.model === 'layered' ? shading.toneCurve : undefined;
  if (!curve) return shown;
  const undo = (level: number): number => (curve.isSrgb ? linearFromSrgb(level) : level) ** (1 / curve.power);
  return 'rgb' in shown
    ? { ...shown, rgb: shown.rgb.map(undo) }
    : [undo(shown[0]), undo(shown[1]), undo(shown[2])];
}

/** These languages work in the monitor's own values. */
function shownPanorama(path: string, upAxis: 'y' | 'z'): Panorama {
  const panorama = readPanorama(path, upAxis);
  const brightness = brightnessOf(panorama) || 1;
  return { ...panorama, rgb: panorama.rgb.map((light) => srgbFromLinear(light / brightness) / 255) };
}
