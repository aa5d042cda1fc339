import type { HeightField } from '../../../scene/free-form/shape';
import type { Raster } from '../../../scene/layered/image';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import type { Figure } from '../objects/figure';
import { finishFigure } from '../objects/modifiers';
import { heightsOf, readFileItems, readPicture } from '../patterns';

const heightsByRaster = new WeakMap<Raster, Uint16Array>();

const ITEMS: ItemTable<HeightField> = {
  smooth: (_, field) => {
    field.isSmooth = true;
  },
  water_level: (parser, field) => {
    field.waterLevel = parser.float() / parser.rules.fullWaterLevel;
  },
};

export function readHeightField(parser: Parser): Figure {
  parser.peek();
  const raster = readPicture(parser);
  readFileItems(parser);
  if (raster.width < 2 || raster.height < 2)
    parser.fail('a height field needs a picture of at least 2×2 pixels');
  const heights = heightsByRaster.get(raster) ?? heightsOf(raster);
  heightsByRaster.set(raster, heights);
  const field: HeightField = {
    kind: 'heightField',
    heights,
    columns: raster.width,
    waterLevel: 0,
    isSmooth: false,
  };
  return finishFigure(
    parser,
    [field],
    () => parser.item(ITEMS, field),
    () => field.isSmooth,
  );
}
