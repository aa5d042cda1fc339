import { Tone } from '../../kernel/shared/kinds';
import { unroundedSrgb } from '../../picture/color-space';
import type { BounceLight, LayeredShading, ToneCurve } from '../../scene/layered/shading';
import { CALM } from '../../scene/layered/turbulence';
import type { Tracer } from '../tracer';
import { uploadAir } from './air';
import { patternsOf } from './patterns';

const FILM_TURBULENCE = { ...CALM, octaves: 5 };

export function uploadLayeredShading(tracer: Tracer, shading: LayeredShading): void {
  const { api } = tracer;
  const { rules, bounce, toneCurve } = shading;
  api.useLayeredShading(shading.maxDepth, shading.cutoff, shading.nearestHit);
  api.setTransportRules(
    rules.layersTint,
    rules.weighsFilter,
    rules.straightRaysAreFree,
    rules.bendsInOverlaps,
    rules.tintsTrappedRays,
    rules.bumpsFacingNormal,
    rules.filmMultiplies,
  );
  api.setFilmLight(...shading.wavelengths, patternsOf(tracer).turbulence(FILM_TURBULENCE, shading.filmNoise));
  if (bounce) uploadBounceLight(tracer, bounce);
  if (toneCurve) api.setToneCurve(tracer.stage(tabulate(toneCurve)), toneCurve.followsAveraging);
  uploadAir(tracer, shading.air);
}

function uploadBounceLight({ api }: Tracer, bounce: BounceLight): void {
  const { feeds, bounces, brightness, greyness, followsBumps, seesAir } = bounce;
  api.useBounceLight(feeds === 'ambient', bounces, brightness, greyness, followsBumps, seesAir);
  api.setBounceGathering(
    bounce.rayCount,
    bounce.spacing,
    ...bounce.reach,
    bounce.brightestRay,
    bounce.cutoff,
  );
}

/** By the square root of the colour, over which these curves are nearly straight. */
function tabulate({ power, isSrgb }: ToneCurve): Float64Array {
  return new Float64Array(Tone.Steps + 1).map((_, step) => {
    const level = (step / Tone.Steps) ** (2 * power);
    return isSrgb ? unroundedSrgb(level) : level;
  });
}
