import { HaloFalloff, HaloKind, HaloMapping, PhaseKind, SamplingMethod } from '../../kernel/shared/air-kinds';
import type { Halo } from '../../scene/layered/halo';
import type { Marching, Medium, Phase } from '../../scene/layered/medium';
import { type Pigment, plainColorOf } from '../../scene/layered/pigment';
import { add, scale } from '../../scene/vector';
import type { Tracer, TracerApi } from '../tracer';
import { uploadInverse } from './inverse';
import { memberOf } from './member-of';
import { patternsOf } from './patterns';

/** What an interior holds, or 0 if that is nothing. Both lists are in written order, and the last halo leads. */
export function uploadFilling(tracer: Tracer, media: readonly Medium[], halos: readonly Halo[]): number {
  if (media.length + halos.length === 0) return 0;
  const firstHalo = halos.at(-1)?.falloff
    ? halos.reduce((next, halo) => uploadHalo(tracer, halo, next), 0)
    : 0;
  return tracer.api.createFilling(uploadMedia(tracer, media), firstHalo);
}

export function uploadMedia(tracer: Tracer, media: readonly Medium[]): number {
  return media.reduceRight((next, medium) => uploadMedium(tracer, medium, next), 0);
}

export function uploadPigments(tracer: Tracer, pigments: readonly Pigment[]): number {
  return pigments.reduceRight(
    (next, pigment) => tracer.api.prependPigment(patternsOf(tracer).pigment(pigment), next),
    0,
  );
}

export function uploadPhase(api: TracerApi, { kind, eccentricity, gain }: Phase): number {
  return api.createPhase(memberOf(PhaseKind, kind), eccentricity, gain);
}

export function uploadMarching(api: TracerApi, { samples, levels, threshold, jitter }: Marching): number {
  return api.createMarching(samples, levels, threshold, jitter);
}

function uploadMedium(tracer: Tracer, medium: Medium, next: number): number {
  const { api } = tracer;
  const { emission, absorption, scattering, scatteringLoss, phase, densities, sampling } = medium;
  const extinction = add(absorption, scale(scattering, scatteringLoss));
  // Plain densities go into the colours, which may leave the medium even and so quick to sum.
  const plain = densities.map(plainColorOf).filter((color) => color !== undefined);
  const varying = uploadPigments(
    tracer,
    densities.filter((density) => !plainColorOf(density)),
  );
  const colors = [emission, extinction, scattering].flatMap((color) =>
    color.map((level, channel) => plain.reduce((product, density) => product * density[channel], level)),
  );
  const address = api.createMedium(tracer.stage(colors), uploadPhase(api, phase), varying, next);
  const { method, intervals, litShare, mostSamples, variance, confidence } = sampling;
  const marching = uploadMarching(api, sampling);
  api.setMediumSampling(
    address,
    memberOf(SamplingMethod, method),
    marching,
    intervals,
    litShare,
    mostSamples,
    variance,
    confidence,
  );
  return address;
}

function uploadHalo(tracer: Tracer, halo: Halo, next: number): number {
  const { api } = tracer;
  const colors = patternsOf(tracer).colorMap(halo.colors);
  const turbulence = halo.turbulence ? patternsOf(tracer).turbulence(halo.turbulence) : 0;

  const address = api.createHalo(
    memberOf(HaloKind, halo.kind),
    uploadInverse(tracer, halo.placement),
    colors,
    halo.frequency,
    halo.shift,
    uploadPhase(api, halo.phase),
    uploadMarching(api, halo.marching),
    next,
  );
  api.shapeHalo(
    address,
    memberOf(HaloMapping, halo.mapping),
    memberOf(HaloFalloff, halo.falloff ?? 'constant'),
    halo.exponent,
    halo.peak,
    turbulence,
  );
  return address;
}
