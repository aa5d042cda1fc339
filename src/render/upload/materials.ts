import { OptionError } from '../../runtime/errors';
import type { Material } from '../../scene/material';
import type { Shading } from '../../scene/scene';
import type { AnyMaterial } from '../../scene/shape';
import type { Bump, Paint, Pattern, Wave } from '../../scene/texture';
import type { Tracer, TracerApi } from '../tracer';
import { createLayeredMaterial } from './layered-materials';
import { createMediaMaterial } from './media';
import { createPhysicalMaterial } from './physical-materials';

const END_OF_LIST = 0;

/** Builds each material and list of waves in the kernel once, and gives its address. */
export class MaterialUploader {
  private readonly addresses = new Map<object, number>();
  private readonly api: TracerApi;

  constructor(
    private readonly tracer: Tracer,
    private readonly model: Shading['model'],
  ) {
    this.api = tracer.api;
  }

  material(material: AnyMaterial): number {
    return this.addresses.get(material) ?? this.remember(material, this.createAny(material));
  }

  waves(waves: readonly Wave[]): number {
    return this.addresses.get(waves) ?? this.remember(waves, this.createWaves(waves));
  }

  private remember(key: object, address: number): number {
    this.addresses.set(key, address);
    return address;
  }

  private createAny(material: AnyMaterial): number {
    const ownModel = 'kind' in material ? material.kind : undefined;
    if (ownModel ? ownModel !== this.model : this.model !== 'whitted' && this.model !== 'distributed') {
      const name = ownModel ?? this.model;
      throw new OptionError(`${name} materials and the ${name} shading model go only with each other`);
    }
    if (!('kind' in material)) return this.createMaterial(material);
    if (material.kind === 'layered') return createLayeredMaterial(this.tracer, material);
    return material.kind === 'media'
      ? createMediaMaterial(this.tracer, material)
      : createPhysicalMaterial(this.tracer, material);
  }

  private createMaterial(material: Material): number {
    const address = this.api.createMaterial(
      this.createPaint(material.diffuse),
      material.bumps.reduceRight((next, bump) => this.createBump(next, bump), END_OF_LIST),
      material.highlight,
      material.shininess,
      material.reflection,
      material.refractiveIndex,
    );
    this.api.setGlow(address, ...material.glow);
    this.api.setTransmission(address, ...material.transmission);
    this.api.setShadowTransmission(address, ...material.shadowTransmission);
    return address;
  }

  private createWaves(waves: readonly Wave[]): number {
    return waves.reduceRight(
      (next, { center, wavelength, amplitude, damping, phase }) =>
        this.api.createWave(next, ...center, wavelength, amplitude, damping, phase),
      END_OF_LIST,
    );
  }

  private createPaint(paint: Paint): number {
    if (!('pattern' in paint)) return this.api.createPlainPaint(...paint);
    const stops = paint.stops.reduceRight(
      (next, stop) => this.api.createPaintStop(next, stop.at, this.createPaint(stop.paint)),
      END_OF_LIST,
    );
    return this.api.createPatternPaint(this.createPattern(paint.pattern), stops);
  }

  private createPattern(pattern: Pattern): number {
    switch (pattern.kind) {
      case 'checker':
        return this.api.createChecker(...pattern.cellSize);
      case 'brick':
        return this.api.createBrick(...pattern.brickSize, pattern.jointWidth);
      case 'height':
        return this.api.createHeight(pattern.start, pattern.range, pattern.repeats);
      case 'snow':
        return this.api.createSnow(pattern.start, pattern.range, pattern.factor, pattern.threshold);
      case 'wave-noise':
        return this.api.createWaveNoise(this.waves(pattern.waves));
      case 'veins': {
        const { waves, shape, frequency, turbulence, squeeze, strength } = pattern;
        return this.api.createVeins(
          this.waves(waves),
          shape === 'rings',
          frequency,
          turbulence,
          squeeze,
          strength,
        );
      }
    }
  }

  private createBump(next: number, bump: Bump): number {
    switch (bump.kind) {
      case 'ripples':
        return this.api.createRipples(next, this.waves(bump.waves));
      case 'pebbles':
        return this.api.createPebbles(next, this.waves(bump.waves), bump.amount, bump.frequency);
      case 'fuzz':
        return this.api.createFuzz(next, bump.amount);
    }
  }
}
