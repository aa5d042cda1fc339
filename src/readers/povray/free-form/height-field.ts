import { type Gamma, linearFromStored } from '../../../picture/color-space';
import { byAxis } from '../../../scene/bounds';
import type { Raster } from '../../../scene/layered/image';
import type { HeightField } from '../../../scene/shapes/height-field';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { type Figure, Trait } from '../objects/figure';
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
  const { gamma } = readFileItems(parser);
  if (raster.width < 2 || raster.height < 2)
    parser.fail('a height field needs a picture of at least 2×2 pixels');
  const heights = heightsByRaster.get(raster) ?? heightsOf(raster);
  heightsByRaster.set(raster, heights);
  if (gamma !== undefined) parser.countSteps(0x10000 + (heights.length >> 3));
  const field: HeightField = {
    kind: 'heightField',
    heights: gamma === undefined || raster.indices ? heights : decoded(heights, gamma),
    columns: raster.width,
    waterLevel: 0,
    isSmooth: false,
  };
  const figure = finishFigure(parser, [field], Trait.None, () => parser.item(ITEMS, field));
  if (field.isSmooth) figure.body.traits |= Trait.Smooth;
  const { matrix } = figure;
  if (matrix)
    field.proportions = byAxis((axis) =>
      Math.hypot(matrix[4 * axis], matrix[4 * axis + 1], matrix[4 * axis + 2]),
    );
  return figure;
}

function decoded(heights: Uint16Array, gamma: Gamma): Uint16Array {
  const levels = Uint16Array.from(
    { length: 0x10000 },
    (_, level) => 0xffff * linearFromStored(level / 0xffff, gamma),
  );
  return heights.map((level) => levels[level]);
}
