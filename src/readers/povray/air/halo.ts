import type { Halo } from '../../../scene/layered/halo';
import type { Matrix } from '../../../scene/matrix';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { compose, IDENTITY, readTransform } from '../language/transforms';
import { readTurbulenceItem } from '../patterns/index';
import { floatItem, MARCHING_ITEMS, readColors, readPhaseKind } from './items';

const NO_HALO: Halo = {
  kind: 'emitting',
  mapping: 'spherical',
  exponent: 1,
  peak: 1,
  frequency: 1,
  shift: 0,
  colors: [],
  placement: IDENTITY,
  phase: { kind: 'even', eccentricity: 0, gain: 1 },
  marching: { samples: 10, levels: 0, threshold: 0.3, jitter: 0 },
};

const setting = (fields: Partial<Halo>) => (_parser: Parser, halo: Halo) => {
  Object.assign(halo, fields);
};

const ITEMS: ItemTable<Halo> = {
  attenuating: setting({ kind: 'attenuating' }),
  emitting: setting({ kind: 'emitting' }),
  glowing: setting({ kind: 'glowing' }),
  dust: setting({ kind: 'dust' }),
  constant: setting({ falloff: 'constant' }),
  linear: setting({ falloff: 'linear' }),
  cubic: setting({ falloff: 'cubic' }),
  poly: setting({ falloff: 'power' }),
  planar_mapping: setting({ mapping: 'planar' }),
  cylindrical_mapping: setting({ mapping: 'cylindrical' }),
  spherical_mapping: setting({ mapping: 'spherical' }),
  box_mapping: setting({ mapping: 'box' }),
  max_value: floatItem('peak'),
  exponent: floatItem('exponent'),
  frequency: floatItem('frequency'),
  phase: floatItem('shift'),
  dust_type(parser, { phase }) {
    phase.kind = readPhaseKind(parser);
  },
  eccentricity(parser, { phase }) {
    phase.eccentricity = parser.float();
  },
  color_map: readColors,
  colour_map: readColors,
};

/** From the opening brace. */
export function readHalo(parser: Parser, defaultHalo = NO_HALO): Halo {
  parser.open();
  const base = parser.declared('halo') ?? defaultHalo;
  const halo = { ...base, phase: { ...base.phase }, marching: { ...base.marching } };
  for (;;) {
    if (parser.item(ITEMS, halo) || parser.item(MARCHING_ITEMS, halo.marching)) continue;
    const matrix = readTransform(parser);
    const turbulence = matrix ? undefined : readTurbulenceItem(parser, halo.turbulence);
    if (matrix) halo.placement = compose(halo.placement, matrix);
    else if (turbulence) halo.turbulence = turbulence;
    else break;
  }
  if (halo.colors.length === 0) parser.expected("a halo's color_map");
  if (!halo.falloff) parser.remarkOnce('a halo needs constant, linear, cubic or poly to be seen');
  parser.close();
  return halo;
}

export function transformHalo(halo: Halo, matrix: Matrix): Halo {
  return { ...halo, placement: compose(halo.placement, matrix) };
}
