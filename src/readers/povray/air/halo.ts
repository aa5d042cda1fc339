import type { Halo } from '../../../scene/layered/halo';
import type { Matrix } from '../../../scene/matrix';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { choosing, floatInto, inPart, setting } from '../language/setters';
import { compose, IDENTITY, readTransform } from '../language/transforms';
import { readTurbulenceItem } from '../patterns/index';
import { COLOR_MAP_ITEMS, EVEN_PHASE, MARCHING_ITEMS, readPhaseKind } from './items';

const NO_HALO: Halo = {
  kind: 'emitting',
  mapping: 'spherical',
  exponent: 1,
  peak: 1,
  frequency: 1,
  shift: 0,
  colors: [],
  placement: IDENTITY,
  phase: EVEN_PHASE,
  marching: { samples: 10, levels: 0, threshold: 0.3, jitter: 0 },
};

const ITEMS: ItemTable<Halo> = {
  attenuating: choosing({ kind: 'attenuating' }),
  emitting: choosing({ kind: 'emitting' }),
  glowing: choosing({ kind: 'glowing' }),
  dust: choosing({ kind: 'dust' }),
  constant: choosing({ falloff: 'constant' }),
  linear: choosing({ falloff: 'linear' }),
  cubic: choosing({ falloff: 'cubic' }),
  poly: choosing({ falloff: 'power' }),
  planar_mapping: choosing({ mapping: 'planar' }),
  cylindrical_mapping: choosing({ mapping: 'cylindrical' }),
  spherical_mapping: choosing({ mapping: 'spherical' }),
  box_mapping: choosing({ mapping: 'box' }),
  max_value: floatInto('peak'),
  exponent: floatInto('exponent'),
  frequency: floatInto('frequency'),
  phase: floatInto('shift'),
  dust_type: inPart('phase', setting('kind', readPhaseKind)),
  eccentricity: inPart('phase', floatInto('eccentricity')),
  ...COLOR_MAP_ITEMS,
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
