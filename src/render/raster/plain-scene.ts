import { OptionError } from '../../runtime/errors';
import type { Camera } from '../../scene/camera';
import type { Light } from '../../scene/light';
import type { Scene, Shading } from '../../scene/scene';
import { add, scale } from '../../scene/vector';
import type { RenderOptions } from '../options';

/** The scene as a rasteriser draws it. Soft light is noisy at one sample, so the z-buffer has it only if samples are given. */
export function plainScene(scene: Scene, { renderer, shadows = true, samples }: RenderOptions): Scene {
  const { lens, ...camera } = scene.camera;
  const curve = curveOf(camera);
  if (curve)
    throw new OptionError(
      `the ${renderer} renderer cannot draw the curved picture of ${curve}; only the tracer can`,
    );
  const isSoft = renderer === 'zbuffer' && shadows && samples !== undefined;
  const lights = isSoft ? scene.lights : scene.lights.map(sharpened);
  return {
    ...scene,
    camera,
    lights,
    shading: withoutBounces(scene.shading, isSoft),
    budgetSeconds: undefined,
  };
}

function sharpened(light: Light): Light {
  if (light.kind === 'directional') return { ...light, radius: 0 };
  // Materials list lamps by identity, so the shading sharpens these.
  if (light.kind === 'lamp') return light;
  const { patch, ...point } = light;
  const position = patch ? add(light.position, scale(add(...patch), 0.5)) : light.position;
  return { ...point, position, radius: 0 };
}

function withoutBounces(shading: Shading, isSoft: boolean): Shading {
  if (shading.model === 'distributed') return { ...shading, gatherCounts: [] };
  if (shading.model === 'layered') return { ...shading, bounce: undefined, hasSharpShadows: !isSoft };
  if (shading.model !== 'physical') return shading;
  return { ...shading, ambience: isSoft && shading.ambience !== 'flat' ? 'occluded' : 'flat' };
}

/** The name of a camera that does not keep straight lines straight. */
export function curveOf({ projection, ripple }: Camera): string | undefined {
  if (!projection) return ripple && 'a camera that has a normal';
  const kind = projection.kind.replace(/[A-Z]/, ' $&').toLowerCase();
  return `${kind.startsWith('u') ? 'an' : 'a'} ${kind} camera`;
}
