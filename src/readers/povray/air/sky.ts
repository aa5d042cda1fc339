import { transformPatterned } from '../../../scene/layered/patterned';
import type { Pigment } from '../../../scene/layered/pigment';
import type { Matrix } from '../../../scene/matrix';
import { type Rgb, WHITE } from '../../../scene/vector';
import type { Parser } from '../language/parser';
import { readRgb } from '../language/setters';
import { compose, readTransform } from '../language/transforms';
import { readPigment } from '../patterns/index';

export interface SkyDraft {
  /** In written order. `placement` moves them all, even those that come after it. */
  pigments: readonly Pigment[];
  placement?: Matrix;
  emission: Rgb;
}

/** From the opening brace. */
export function readSky(parser: Parser): SkyDraft {
  parser.open();
  const sky: SkyDraft = { ...(parser.declared('sky_sphere') ?? { pigments: [], emission: WHITE }) };
  for (;;) {
    const matrix = readTransform(parser);
    if (matrix) sky.placement = compose(sky.placement, matrix);
    else if (parser.accept('pigment')) sky.pigments = [...sky.pigments, readPigment(parser)];
    else if (parser.accept('emission')) sky.emission = readRgb(parser);
    else break;
  }
  if (sky.pigments.length === 0) parser.expected('a pigment');
  parser.close();
  return sky;
}

export function layersOf({ pigments, placement }: SkyDraft): Pigment[] {
  return pigments.map((pigment) => (placement ? transformPatterned(pigment, placement) : pigment)).reverse();
}
