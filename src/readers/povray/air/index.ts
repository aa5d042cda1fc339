import type { Air, Atmosphere } from '../../../scene/layered/air';
import type { Halo } from '../../../scene/layered/halo';
import type { Medium } from '../../../scene/layered/medium';
import type { Declarations, Statements } from '../language/grammar';
import type { Parser } from '../language/parser';
import { noiseGeneratorOf } from '../patterns/index';
import { readAtmosphere } from './atmosphere';
import { type FogDraft, hazeOf, readFog } from './fog';
import { readHalo } from './halo';
import { readMedium } from './medium';
import { type RainbowDraft, rainbowsOf, readRainbow } from './rainbow';
import { layersOf, readSky, type SkyDraft } from './sky';

export { readHalo, transformHalo } from './halo';
export { readMedium, transformMedium } from './medium';

declare module '../language/values' {
  interface Declarables {
    fog: Readonly<FogDraft>;
    sky_sphere: Readonly<SkyDraft>;
    rainbow: Readonly<RainbowDraft>;
    atmosphere: Atmosphere;
    halo: Halo;
    media: Medium;
  }
}

export const STATEMENTS: Statements = {
  fog: (parser) => parser.draft.air.fogs.push(readFog(parser)),
  rainbow: (parser) => parser.draft.air.rainbows.push(...rainbowsOf(readRainbow(parser))),
  media: (parser) => parser.draft.air.media.push(readMedium(parser)),
  sky_sphere(parser) {
    if (parser.draft.air.sky) parser.remarkOnce('only the last sky_sphere is drawn');
    parser.draft.air.sky = readSky(parser);
  },
  atmosphere(parser) {
    if (parser.draft.air.atmosphere) parser.remarkOnce('only the last atmosphere is drawn');
    parser.draft.air.atmosphere = readAtmosphere(parser);
  },
};

export const DECLARATIONS: Declarations = {
  fog: (parser) => ({ kind: 'fog', value: readFog(parser) }),
  rainbow: (parser) => ({ kind: 'rainbow', value: readRainbow(parser) }),
  media: (parser) => ({ kind: 'media', value: readMedium(parser) }),
  sky_sphere: (parser) => ({ kind: 'sky_sphere', value: readSky(parser) }),
  atmosphere: (parser) => ({ kind: 'atmosphere', value: readAtmosphere(parser) }),
  halo: (parser) => ({ kind: 'halo', value: readHalo(parser) }),
};

export function finishAir(parser: Parser): Air {
  const { fogs, rainbows, media, atmosphere, sky } = parser.draft.air;
  const { skyDistance, skyKeepsFilterApart, airDimsFilteredLight } = parser.rules;
  return {
    fogs: fogs.filter((fog) => fog.distance !== 0).map((fog) => hazeOf(fog, noiseGeneratorOf(parser))),
    rainbows,
    media,
    atmosphere: atmosphere?.distance ? atmosphere : undefined,
    sky: sky && { layers: layersOf(sky), emission: sky.emission, keepsFilterApart: skyKeepsFilterApart },
    skyDistance,
    dimsFilteredLight: airDimsFilteredLight,
  };
}
