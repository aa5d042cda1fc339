import type { Fog } from '../../scene/fog';
import type { MediaMaterial } from '../../scene/media-material';
import type { Tracer } from '../tracer';
import { uploadNoise } from './noise';

export function createMediaMaterial(tracer: Tracer, material: MediaMaterial): number {
  const { ambient, diffuse, specular, body, backDiffuse } = material;
  return tracer.api.createMediaMaterial(
    tracer.stage([...ambient, ...diffuse, ...specular, ...body, ...backDiffuse]),
    material.shininess,
    material.backShininess,
    material.reflection,
    material.transparency,
    material.translucency,
    material.clarity,
    material.refractiveIndex,
    material.isUnshadowed,
  );
}

/** Puts a fog before those that the kernel has. */
export function uploadFog(tracer: Tracer, fog: Fog): void {
  const { api } = tracer;
  const stageColors = (): number => tracer.stage([...fog.color, ...fog.halfDistance]);
  if (fog.kind === 'even') api.prependEvenFog(stageColors());
  else if (fog.kind === 'mist') api.prependMist(stageColors(), fog.level, fog.height);
  else {
    const noise = uploadNoise(tracer, fog.noise);
    api.prependDeck(stageColors(), fog.altitude, fog.base, fog.amount, ...fog.frequency, noise);
  }
}
