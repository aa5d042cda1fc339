import { OptionError } from '../runtime/errors';
import { fitCamera, type Viewport } from '../scene/camera';
import type { Scene } from '../scene/scene';
import { type Mode, pixelAspect, screenSize } from '../screen/mode';

/**
 * The scene for a mode's standard screen, or for any size; pixels are square unless it says otherwise. The view is
 * widened until round things are round, so nothing that was framed is lost.
 */
export function fitScene(scene: Scene, target: Mode | Viewport): Scene {
  const viewport = 'machine' in target ? { ...screenSize(target), pixelAspect: pixelAspect(target) } : target;
  const { width, height, pixelAspect: aspect = 1 } = viewport;
  if (
    ![width, height].every((side) => Number.isInteger(side) && side > 0) ||
    !(aspect > 0 && aspect < Infinity)
  )
    throw new OptionError(`no screen is ${width}x${height} with a pixel aspect of ${aspect}`);
  const camera = fitCamera(scene.camera, { width, height, pixelAspect: aspect });
  return { ...scene, size: { width, height }, camera, strip: undefined };
}
