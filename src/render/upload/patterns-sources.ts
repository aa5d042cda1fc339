import { FieldKind, OrbitFormula } from '../../kernel/shared/pattern-kinds';
import { waveFrequencies } from '../../scene/layered/noise-tables';
import type { FractalPattern } from '../../scene/layered/pattern';
import type { Field } from '../../scene/layered/patterned';
import { CALM } from '../../scene/layered/turbulence';
import { unit } from '../../scene/vector';
import { uploadBytes } from './image';
import { memberOf } from './member-of';
import type { PatternUploader } from './patterns';
import { uploadGoldenTiling } from './patterns-golden-tilings';
import { uploadImageMap } from './patterns-images';
import { uploadTiling } from './patterns-tilings';
import { isCalm } from './patterns-warps';

/** The field's pattern, without its warps and wave. */
export function uploadSource(uploader: PatternUploader, field: Field): number {
  const { tracer } = uploader;
  const { api } = tracer;
  const { pattern, style, turbulence = CALM, generator = style.generator } = field;
  const grain = (kind: FieldKind, strength: number, arms = 0): number => {
    const isStill = kind === FieldKind.Wood ? isCalm(turbulence) : strength === 0;
    const address = isStill ? 0 : uploader.turbulence(turbulence, generator);
    return api.createGrain(kind, address, strength, arms, style.sineSteps);
  };
  switch (pattern.type) {
    case 'agate':
      return grain(FieldKind.Agate, pattern.strength);
    case 'marble':
      return grain(FieldKind.Marble, turbulence.amount[0]);
    case 'wood':
      return grain(FieldKind.Wood, 0);
    case 'spiral1':
      return grain(FieldKind.Spiral1, turbulence.amount[0], pattern.arms);
    case 'spiral2':
      return grain(FieldKind.Spiral2, turbulence.amount[0], pattern.arms);
    case 'checker':
      return api.createCubes(FieldKind.Checker, style.edgeMargin, 0);
    case 'cells':
      return api.createCubes(FieldKind.Cells, style.edgeMargin, uploader.scatter(style));
    case 'brick': {
      const density = tracer.stage(pattern.size.map((side) => 1 / side));
      // Rounded as in POV-Ray, since it decides the side of a joint on which a surface falls.
      const mortar = Math.fround(pattern.mortar - 2 * style.edgeMargin);
      return api.createBricks(density, mortar, style.edgeMargin);
    }
    case 'gradient':
      return style.mirrorsGradients
        ? api.createGradient(
            FieldKind.MirroredGradient,
            tracer.stage(pattern.direction.map((part) => Number(part !== 0))),
          )
        : api.createGradient(FieldKind.Gradient, tracer.stage(unit(pattern.direction)));
    case 'quilted':
      return api.createQuilt(pattern.control0, pattern.control1);
    case 'ripples':
      return uploadRings(uploader, field, new Array(style.waveCount).fill(1), 0.5);
    case 'waves':
      return uploadRings(uploader, field, waveFrequencies(style), 0.2);
    case 'crackle': {
      const noise = pattern.isSolid ? uploader.noise(generator) : 0;
      return api.createCrackle(
        uploader.scatter(style),
        noise,
        tracer.stage(pattern.form),
        pattern.metric,
        pattern.offset,
      );
    }
    case 'facets':
      return api.createFacets(
        uploader.scatter(style),
        1 / Math.max(pattern.size, 1e-6),
        pattern.tilt,
        pattern.metric,
      );
    case 'fractal':
      return uploadFractal(uploader, pattern);
    case 'slope': {
      const vectors = tracer.stage([...pattern.toward, ...pattern.altitude]);
      return api.createSlope(vectors, pattern.isPlace, pattern.steepness, pattern.offset);
    }
    case 'function':
      return api.createSource(FieldKind.Formula, uploader.nested.formula(pattern.formula));
    case 'object':
      return api.createSource(FieldKind.Inside, uploader.nested.region(pattern.shapes));
    case 'pigment':
      return api.createSource(FieldKind.Pigment, uploader.pigment(pattern.pigment));
    case 'voxels': {
      const { values, size } = pattern.voxels;
      return api.createVoxels(
        uploader.once('pixels', values, () => uploadBytes(tracer, values)),
        ...size,
        pattern.interpolation,
      );
    }
    case 'tiling':
      return uploader.once('tiling', pattern.tiling, () => uploadTiling(tracer, pattern.tiling));
    case 'goldenTiling':
      return uploader.once('tiling', pattern.tiling, () => uploadGoldenTiling(tracer, pattern.tiling));
    case 'image':
      return uploadImageMap(uploader, pattern, style);
    default:
      // A pattern with no settings needs at most the noise.

      return api.createSource(memberOf(FieldKind, pattern.type), uploader.noise(generator));
  }
}

function uploadRings(uploader: PatternUploader, { wave }: Field, rates: number[], contrast: number): number {
  const { tracer } = uploader;
  return tracer.api.createRings(
    uploader.lattice(),
    tracer.stage(rates),
    rates.length,
    wave.frequency,
    wave.phase,
    contrast,
  );
}

function uploadFractal({ tracer }: PatternUploader, pattern: FractalPattern): number {
  const { formula, exponent, constant, iterations, inside, outside } = pattern;
  return tracer.api.createOrbits(
    memberOf(OrbitFormula, formula),
    exponent,
    constant ? tracer.stage(constant) : 0,
    iterations,
    inside.measure,
    inside.factor,
    outside.measure,
    outside.factor,
  );
}
