import { MappingKind, Target } from '../../kernel/shared/kinds';
import type { ColorMap, Effect, ImageEffect, Mapping, Retouch } from '../../scene/retouch';
import type { Tracer } from '../tracer';
import { uploadImage } from './image';
import type { MaterialUploader } from './materials';
import { memberOf } from './member-of';
import { uploadAttribute } from './meshes';
import { uploadNoise } from './noise';
import { placementNumbers } from './placements';

const NONE = 0;

export class RetouchUploader {
  constructor(
    private readonly tracer: Tracer,
    private readonly materials: MaterialUploader,
  ) {}

  attach(instance: number, retouches: readonly Retouch[]): void {
    for (const { effect, placements } of retouches.toReversed()) {
      const transforms = placementNumbers(placements);
      if (transforms.length === 0) continue;
      const retouch = this.create(effect);
      this.tracer.api.prependRetouch(
        instance,
        retouch,
        this.tracer.stage(transforms.flat()),
        transforms.length,
      );
    }
  }

  private create(effect: Effect): number {
    const { api } = this.tracer;
    const noise = 'noise' in effect ? uploadNoise(this.tracer, effect.noise) : NONE;
    const other = 'other' in effect ? this.materials.material(effect.other) : NONE;
    const colors = 'colors' in effect && effect.colors ? this.colorMap(effect.colors) : NONE;
    switch (effect.kind) {
      case 'checker':
        return api.createCheckerInlay(other);
      case 'blotch':
        return api.createBlotch(other, noise, effect.threshold);
      case 'stripe':
        return api.createStripe(other, this.mapping(effect.mapping), effect.width, effect.bevel);
      case 'marble':
        return api.createMarble(noise, colors);
      case 'wood':
        return api.createWood(noise);
      case 'mottle':
        return api.createMottle(noise, colors, effect.offset, effect.amount, effect.floor);
      case 'strata':
        return api.createStrata(noise, colors, effect.turbulence, effect.slope);
      case 'sky':
        return api.createSky(noise, effect.exponent, effect.clearAt, effect.solidAt);
      case 'cloud': {
        const { contrast, shading, centerThreshold, rimThreshold, softness } = effect;
        return api.createCloud(noise, contrast, shading, centerThreshold, rimThreshold, softness);
      }
      case 'bump':
        return api.createNoiseBump(noise, effect.offset, effect.amount, effect.keepsUnitLength);
      case 'gloss':
        return api.createGloss(effect.spread);
      case 'wind': {
        const { amount, gustFrequency, gustAmount, ripple, offset } = effect;
        const [waves, gusts] = [effect.waves, effect.gusts].map((part) => uploadNoise(this.tracer, part));
        return api.createWind(waves, gusts, amount, gustFrequency, gustAmount, ripple, offset);
      }
      case 'image':
        return this.createPicture(effect);
    }
  }

  private createPicture({ picture, mapping, target, range, isSmooth, tiles, base }: ImageEffect): number {
    return this.tracer.api.createPicture(
      uploadImage(this.tracer, picture, false),
      this.mapping(mapping),
      base ? this.materials.material(base) : NONE,
      memberOf(Target, target),
      ...range,
      ...tiles,
      isSmooth,
    );
  }

  private mapping(mapping: Mapping): number {
    const vectors =
      mapping.kind === 'own'
        ? NONE
        : this.tracer.stage([...mapping.origin, ...mapping.axisU, ...mapping.axisV]);
    return this.tracer.api.createMapping(memberOf(MappingKind, mapping.kind), vectors);
  }

  private colorMap(colors: ColorMap): number {
    return this.tracer.once(colors, () => uploadAttribute(this.tracer, colors.length, [colors.flat()], 3));
  }
}
