import type { Lamp } from '../../scene/layered/lamp';
import type { Tracer } from '../tracer';
import { chainLamps } from './layered-materials';
import { uploadGroup } from './shapes';

const CONE = -1;
/** More than any grid can take. */
const MOST_SPLITS = 100;

export function uploadLamps(tracer: Tracer, lamps: readonly Lamp[]): void {
  for (const lamp of lamps) tracer.once(lamp, () => createLamp(tracer, lamp));
  const globals = lamps.filter(({ isLocal }) => !isLocal);
  tracer.api.setGlobalLamps(chainLamps(tracer, globals), globals.length);
}

function createLamp(tracer: Tracer, lamp: Lamp): number {
  const { api } = tracer;
  const {
    color,
    position,
    target,
    isParallel = false,
    isShadowless = false,
    beam,
    fade,
    area,
    aperture,
  } = lamp;
  const points = tracer.stage([...position, ...target]);
  const address = api.createLamp(...color, points, isParallel, isShadowless, lamp.scatters, lamp.isDimmed);
  if (beam) api.setLampBeam(address, beam.radius ?? CONE, ...beam.edge, beam.tightness);
  if (fade) api.setLampFade(address, fade.distance, fade.power);
  if (aperture) api.setLampAperture(address, uploadGroup(tracer, aperture));
  if (area) {
    const { sides, counts, leastSplits, jitters, isRound, turns, lightsWhole } = area;
    const splits = Math.min(leastSplits, MOST_SPLITS);
    api.setLampArea(
      address,
      api.createArea(tracer.stage(sides.flat()), ...counts, splits, jitters, isRound, turns, lightsWhole),
    );
  }
  return address;
}
