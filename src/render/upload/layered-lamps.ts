import type { Lamp } from '../../scene/layered/lamp';
import type { Shape } from '../../scene/shape';
import type { Tracer } from '../tracer';

const CONE = -1;
/** More than any grid can take. */
const MOST_SPLITS = 100;

/** Gives the address of a chain of them. */
export function uploadLamps(tracer: Tracer, lamps: readonly Lamp[]): number {
  return lamps.reduceRight((chain, lamp) => tracer.api.prependLamp(chain, tracer.once(lamp, () => createLamp(tracer, lamp))), 0);
}

function createLamp(tracer: Tracer, lamp: Lamp): number {
  const { api } = tracer;
  const { color, position, target, isParallel = false, isShadowless = false, beam, fade, area, aperture } = lamp;
  const points = tracer.stage([...position, ...target]);
  const address = api.createLamp(...color, points, isParallel, isShadowless, lamp.scatters, lamp.isDimmed);
  if (beam) api.setLampBeam(address, beam.radius ?? CONE, ...beam.edge, beam.tightness);
  if (fade) api.setLampFade(address, fade.distance, fade.power);
  if (aperture) api.setLampAperture(address, uploadGroup(tracer, aperture));
  if (area) {
    const { sides, counts, leastSplits, jitters, isRound, turns, lightsWhole } = area;
    const splits = Math.min(leastSplits, MOST_SPLITS);
    api.setLampArea(address, api.createArea(tracer.stage(sides.flat()), ...counts, splits, jitters, isRound, turns, lightsWhole));
  }
  return address;
}
