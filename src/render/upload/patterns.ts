import { WaveShape } from '../../kernel/shared/pattern-kinds';
import type { Formula } from '../../scene/formula/formula';
import { patternLattice, perlinTables, scatteredPoints } from '../../scene/layered/noise-tables';
import type { Normal } from '../../scene/layered/normal';
import type { BlendMap, Field, Patterned, PatternStyle } from '../../scene/layered/patterned';
import { isPlainStop, type Pigment } from '../../scene/layered/pigment';
import type { NoiseGenerator, Turbulence } from '../../scene/layered/turbulence';
import type { Shape } from '../../scene/shape';
import type { Tracer } from '../tracer';
import { uploadInverse } from './inverse';
import { memberOf } from './member-of';
import { uploadLattice } from './noise';
import { uploadSource } from './patterns-sources';
import { frameOf, uploadWarps } from './patterns-warps';

/** What takes each generator's signed noise to 0..1, and what stretches it in a sum of octaves. */
const NOISE_RANGES: Record<NoiseGenerator, [scale: number, middle: number, stretch: number]> = {
  1: [1, 0.5, 1],
  2: [0.48985582, 1.05242 * 0.48985582, 2],
  3: [1.59 / 2, 0.985 / 2, 2],
};

/** Gives the kernel's addresses. Whatever the scene shares is uploaded once. */
export class PatternUploader {
  /** Set by `linkPatterns`. */
  nested!: { formula(formula: Formula): number; region(shapes: readonly Shape[]): number };
  private readonly addresses = new Map<string, Map<unknown, number>>();

  constructor(readonly tracer: Tracer) {}

  /** The address of `thing` in the given role, which `upload` makes the first time. */
  once(role: string, thing: unknown, upload: () => number): number {
    let known = this.addresses.get(role);
    if (!known) {
      known = new Map();
      this.addresses.set(role, known);
    }
    let address = known.get(thing);
    if (address === undefined) {
      address = upload();
      known.set(thing, address);
    }
    return address;
  }

  pigment(pigment: Pigment): number {
    const { api } = this.tracer;
    const { pattern, map } = pigment;
    // A plain colour is quicker to make again than to look up.
    if (pattern.type === 'plain') return api.createPlainPigment(...pattern.color);
    return this.once('pigment', pigment, () => {
      const field = this.createField(pigment);
      if (isPainted(pigment)) return api.createPigment(field, 0, 0);
      if (!mixesAll(pigment) && map.every(isPlainStop))
        return api.createPigment(field, this.colorMap(map), 0);
      return api.createPigment(
        field,
        0,
        this.patterned(pigment, (entry) => this.pigment(entry), field),
      );
    });
  }

  normal(normal: Normal): number {
    const { api } = this.tracer;
    const { map, slopes, amount, accuracy, keepsHeight } = normal;
    return this.once('normal', normal, () => {
      const field = this.createField(normal);
      const isBumpMap = isPainted(normal);
      const normals =
        map.length > 0 && !isBumpMap ? this.patterned(normal, (entry) => this.normal(entry), field) : 0;
      const knots = slopes
        ? this.once('slopes', slopes, () => this.blendMap(slopes, (knot) => api.createKnot(...knot)))
        : 0;
      return api.createNormal(field, normals, knots, amount, accuracy, keepsHeight, isBumpMap);
    });
  }

  patterned<T>(
    patterned: Patterned<T>,
    uploadEntry: (entry: T) => number,
    field = this.createField(patterned),
  ): number {
    const map = mixesAll(patterned) ? withShares(patterned.map) : patterned.map;
    return this.tracer.api.createPatterned(field, this.blendMap(map, uploadEntry));
  }

  /** For a field with no map. */
  field(field: Field): number {
    return this.once('field', field, () => this.createField(field));
  }

  /** Its entries must be plain. */
  colorMap(map: BlendMap<Pigment>): number {
    return this.once('colors', map, () => this.blendMap(map, (entry) => this.pigment(entry)));
  }

  turbulence(turbulence: Turbulence, generator: NoiseGenerator = 1): number {
    const { amount, octaves, omega, lambda } = turbulence;
    return this.once(`turbulence ${generator}`, turbulence, () =>
      this.tracer.api.createTurbulence(
        this.noise(generator),
        this.tracer.stage(amount),
        octaves,
        omega,
        lambda,
      ),
    );
  }

  noise(generator: NoiseGenerator): number {
    const { tracer } = this;
    return this.once('noise', generator, () => {
      const tables = generator === 3 ? perlinTables() : undefined;
      const gradientNoise = tables
        ? tracer.api.createGradientNoise(...tracer.stageIndexed(tables.gradients, tables.shuffle))
        : 0;
      return tracer.api.createNoise(this.lattice(), gradientNoise, ...NOISE_RANGES[generator]);
    });
  }

  lattice(): number {
    return uploadLattice(this.tracer, patternLattice());
  }

  scatter({ scatter }: PatternStyle): number {
    return this.once('scatter', scatter, () =>
      this.tracer.api.createScatter(this.lattice(), this.tracer.stage(scatteredPoints(scatter))),
    );
  }

  private createField(field: Field): number {
    const { api } = this.tracer;
    const { wave, style } = field;
    const address = api.createField(
      uploadSource(this, field),
      uploadWarps(this, field),
      memberOf(WaveShape, wave.shape),
      wave.frequency,
      wave.phase,
      wave.exponent,
      style.sineSteps,
    );
    if (style.turnsBumps) api.turnBumps(address, uploadInverse(this.tracer, frameOf(field)));
    return address;
  }

  private blendMap<T>(map: BlendMap<T>, uploadEntry: (entry: T) => number): number {
    const entries = map.map(({ entry }) => uploadEntry(entry));
    const places = map.map(({ at }) => at);
    return this.tracer.api.createBlendMap(...this.tracer.stageIndexed(places, entries), map.length);
  }
}

function isPainted({ pattern }: Field): boolean {
  return pattern.type === 'image' && pattern.use === 'paint';
}

function mixesAll({ pattern }: Field): boolean {
  return pattern.type === 'average' || pattern.type === 'uv';
}

function withShares<T>(map: BlendMap<T>): BlendMap<T> {
  const total = map.reduce((sum, { at }) => sum + at, 0);
  return map.map(({ at, entry }) => ({ at: total === 0 ? 1 / map.length : at / total, entry }));
}

export function patternsOf(tracer: Tracer): PatternUploader {
  return tracer.once(PatternUploader, () => new PatternUploader(tracer));
}
