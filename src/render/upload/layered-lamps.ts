import type { Lamp, LampArea } from '../../scene/layered/lamp';
import type { Tracer } from '../tracer';
import { chainLamps } from './layered-materials';
import { uploadGroup } from './shapes';

const CONE = -1;
const NO_AREA = 0;
/** More than any grid can take. */
const MOST_SPLITS = 100;

export function uploadLamps(tracer: Tracer, lamps: readonly Lamp[], areSharp = false): void {
  for (const lamp of lamps) {
    const address = tracer.once(lamp, () => createLamp(tracer, lamp));
    const { area } = lamp;
    if (area)
      tracer.api.setLampArea(address, areSharp ? NO_AREA : tracer.once(area, () => createArea(tracer, area)));
  }
  const globals = lamps.filter(({ isLocal }) => !isLocal);
  tracer.api.setGlobalLamps(chainLamps(tracer, globals), globals.length);
}

function createLamp(tracer: Tracer, lamp: Lamp): number {
  const { api } = tracer;
  const { color, position, target, isParallel = false, isShadowless = false, beam, fade, aperture } = lamp;
  const points = tracer.stage([...position, ...target]);
  const address = api.createLamp(...color, points, isParallel, isShadowless, lamp.scatters, lamp.isDimmed);
  if (beam) api.setLampBeam(address, beam.radius ?? CONE, ...beam.edge, beam.tightness);
  if (fade) api.setLampFade(address, fade.distance, fade.power);
  if (aperture) api.setLampAperture(address, uploadGroup(tracer, aperture));
  return address;
}

function createArea(tracer: Tracer, area: LampArea): number {
  const { sides, counts, leastSplits, jitters, isRound, turns, lightsWhole } = area;
  const splits = Math.min(leastSplits, MOST_SPLITS);
  return tracer.api.createArea(
    tracer.stage(sides.flat()),
    ...counts,
    splits,
    jitters,
    isRound,
    turns,
    lightsWhole,
  );
}
