import { Recursion } from '../../../kernel/shared/kinds';
import { scale } from '../../../scene/vector';
import type { ItemTable, Statements } from '../language/grammar';
import type { Parser } from '../language/parser';
import { floatInto, leavingOut, passNumber, rgbInto } from '../language/setters';
import { PATTERN_SETTINGS } from '../patterns/index';
import type { LightingDraft } from './draft';
import { readRadiosity } from './radiosity';

const CHARSETS = ['ascii', 'utf8', 'sys'] as const;

const SETTINGS: ItemTable<LightingDraft> = {
  ...PATTERN_SETTINGS,
  ambient_light: rgbInto('ambientLight'),
  irid_wavelength: rgbInto('wavelengths'),
  adc_bailout: floatInto('cutoff'),
  assumed_gamma: (parser, draft) => {
    const gamma = parser.accept('srgb') ? 'srgb' : parser.float();
    if (gamma !== 'srgb' && !(gamma > 0)) parser.fail('assumed_gamma must be above 0');
    if (draft.gamma === undefined || parser.rules.lastGammaCounts) draft.gamma = gamma;
  },
  // Strings are Unicode already.
  charset: (parser) => {
    if (!CHARSETS.some((name) => parser.accept(name))) parser.expected("'ascii', 'utf8' or 'sys'");
  },
  hf_gray_16: (parser) => {
    if (parser.flag()) parser.remarkOnce('hf_gray_16 is ignored: the picture keeps its colours');
  },
  max_trace_level: readTraceLevel,
  max_intersections: passNumber,
  mm_per_unit: passNumber,
  radiosity: readRadiosity,
  photons: leavingOut('photons'),
  subsurface: leavingOut('subsurface scattering'),
};

export const STATEMENTS: Statements = {
  global_settings(parser) {
    parser.open();
    parser.items(SETTINGS, parser.draft.lighting);
    parser.close();
  },
  background(parser) {
    parser.open();
    const [red, green, blue, , transmit] = parser.color();
    const share = parser.rules.backgroundTransmitDarkens ? 1 - transmit : 1;
    parser.draft.lighting.background = scale([red, green, blue], share);
    parser.close();
  },
  max_trace_level: readTraceLevel,
  max_intersections: passNumber,
};

function readTraceLevel(parser: Parser): void {
  const level = parser.integer();
  if (level > Recursion.Limit) parser.remarkOnce(`max_trace_level is held to ${Recursion.Limit}`);
  parser.draft.lighting.maxDepth = level > 1 ? Math.min(level, Recursion.Limit) : 1;
}
