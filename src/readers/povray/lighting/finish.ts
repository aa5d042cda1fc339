import type { Sampling, Scene } from '../../../scene/scene';
import { BLACK } from '../../../scene/vector';
import { finishAir } from '../air/index';
import { lensSamplingOf } from '../camera/blur';
import type { Parser } from '../language/parser';
import { noiseGeneratorOf } from '../patterns/index';
import { toneCurveOf } from './gamma';
import { bounceLightOf } from './radiosity';

const EDGES: Sampling = { kind: 'edges', contrast: 0.1 };

export function finishLighting(
  parser: Parser,
): Pick<Scene, 'shading' | 'sampling' | 'background' | 'ambientLight'> {
  const { rules } = parser;
  const {
    maxDepth,
    cutoff,
    background,
    ambientLight,
    wavelengths = rules.wavelengths,
  } = parser.draft.lighting;
  const bounce = bounceLightOf(parser);

  return {
    shading: {
      model: 'layered',
      maxDepth,
      cutoff,
      nearestHit: rules.nearestHit,
      rules: rules.transport,
      wavelengths,
      filmNoise: noiseGeneratorOf(parser),
      air: finishAir(parser),
      bounce,
      toneCurve: toneCurveOf(parser),
    },
    sampling: lensSamplingOf(parser) ?? EDGES,
    background,
    ambientLight: bounce && rules.radiosityEndsAmbient ? BLACK : ambientLight,
  };
}
