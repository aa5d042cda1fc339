import { Lamp } from '../../lights/lamp';
import { isBlack } from '../../math/color';
import { Vec3 } from '../../math/vec3';
import { markScratch, releaseScratch } from '../../memory/scratch';
import { startRay } from '../../ray';
import { world } from '../../world';
import { startPath } from './path';
import { lightPassing } from './shadow';
import { softLightPassing } from './soft-shadow';
import { Within } from './within';

/** A lamp's light at a point in the air, after shadows. */
export function lightArriving(lamp: Lamp, point: Vec3, within: Within | null): v128 {
  const mark = markScratch();
  const ray = startRay(point, 0);
  let light = lamp.aimFrom(ray);
  if (!isBlack(light)) {
    const path = startPath(within);
    // No surface has this depth, so the air gets a remembered occluder of its own.
    path.depth = 0;
    light =
      lamp.area === null
        ? lightPassing(world.root, lamp, light, ray, path)
        : softLightPassing(lamp, light, ray, path, null);
  }
  releaseScratch(mark);
  return light;
}
