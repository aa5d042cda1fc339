import { Fill } from '../../kernel/shared/raster-kinds';
import { OptionError } from '../../runtime/errors';
import type { FacetStyle, FillPattern } from '../../scene/facet-style';
import { BLACK, WHITE } from '../../scene/vector';
import type { Tracer } from '../tracer';

export function uploadStyle(tracer: Tracer, style: FacetStyle): number {
  return tracer.once(style, () => {
    const { api } = tracer;
    const { frame, fill, ink = BLACK, paper = WHITE, distanceEffect } = style;
    const address = api.createStyle();
    if (frame) api.setFrame(address, ...frame);
    if (fill === 'grey-levels') api.setFill(address, Fill.GreyLevels, 0n);
    else if (fill) api.setFill(address, Fill.Pattern, bitsOf(fill));
    api.setInk(address, ...ink);
    api.setPaper(address, ...paper);
    if (distanceEffect) {
      const { color, start, end } = distanceEffect;
      if (!(end > start)) throw new OptionError('a distance effect must end farther away than it starts');
      api.setDistanceEffect(address, ...color, start, end);
    }
    return address;
  });
}

function bitsOf(pattern: FillPattern): bigint {
  if (pattern.length !== 8 || pattern.some((row) => (row & 255) !== row))
    throw new OptionError('a fill pattern is eight bytes, one for each row');
  return Buffer.from(pattern).readBigUInt64BE();
}
