import type { Normal } from '../../../scene/layered/normal';
import type { BlendMap } from '../../../scene/layered/patterned';
import type { Pigment } from '../../../scene/layered/pigment';
import { bracketed } from '../language/built-ins';
import type { BuiltIns, Declarations } from '../language/grammar';
import { readBlendMap, readColorMap } from './maps';
import { NORMALS, readNormal, SLOPES } from './normals';
import { DENSITIES, defaultPigmentOf, PIGMENTS, readDensity, readPigment } from './pigments';
import { readTurbulenceCall } from './turbulence';

export { readFileItems } from './image-maps';
export { readBlendMap, readColorMap } from './maps';
export { readBareNormalItem, readNormal } from './normals';
export { checkerOf, type PatternedKind, readField, readMaterialMap, readPatterned } from './patterned';
export { heightsOf, readPicture } from './pictures';
export { readBarePigmentItem, readDensity, readPigment } from './pigments';
export { finishPatterns, noiseGeneratorOf, PATTERN_SETTINGS, patternStyleOf } from './style';
export { readTurbulenceItem } from './turbulence';

declare module '../language/values' {
  interface Declarables {
    pigment: Pigment;
    density: Pigment;
    normal: Normal;
    color_map: BlendMap<Pigment>;
    pigment_map: BlendMap<Pigment>;
    density_map: BlendMap<Pigment>;
    normal_map: BlendMap<Normal>;
    slope_map: NonNullable<Normal['slopes']>;
  }
}

const declareColorMap: Declarations[string] = (parser) => ({
  kind: 'color_map',
  value: readColorMap(parser),
});

export const DECLARATIONS: Declarations = {
  pigment: (parser) => ({ kind: 'pigment', value: readPigment(parser, defaultPigmentOf(parser)) }),
  density: (parser) => ({ kind: 'density', value: readDensity(parser) }),
  normal: (parser) => ({ kind: 'normal', value: readNormal(parser) }),
  color_map: declareColorMap,
  colour_map: declareColorMap,
  pigment_map: (parser) => ({ kind: 'pigment_map', value: readBlendMap(parser, PIGMENTS) }),
  density_map: (parser) => ({ kind: 'density_map', value: readBlendMap(parser, DENSITIES) }),
  normal_map: (parser) => ({ kind: 'normal_map', value: readBlendMap(parser, NORMALS) }),
  slope_map: (parser) => ({ kind: 'slope_map', value: readBlendMap(parser, SLOPES) }),
};
export const BUILT_INS: BuiltIns = { vturbulence: bracketed(readTurbulenceCall) };
