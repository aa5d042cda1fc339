import { expect, test } from 'vitest';
import { ShapeProbe } from '../../../src/render/probe-shapes';
import { geometryOf } from '../../../src/scene/shapes/table';
import { dot, length, subtract, unit } from '../../../src/scene/vector';
import { pointMaker } from '../../kernel/casting';
import { FLAT_PATCH, hills, SOLIDS } from '../../support/free-forms';
import { seededRandom } from '../../support/random';

const { 'a prism whose loops cross': _crossed, 'a conic prism through its tip': cone, ...plain } = SOLIDS;
const SHAPES = {
  ...plain,
  'a conic prism': { ...cone, from: 0 },
  'a height field': hills(20, 30),
  'a patch': FLAT_PATCH,
};

test.each(Object.entries(SHAPES))('the facets of %s lie on it and face the same way', (_, shape) => {
  const probe = new ShapeProbe();
  const lists = [[shape], [{ kind: 'mesh', ...geometryOf(shape).facets(shape, 96) }]];
  const pointWithin = pointMaker(seededRandom(1));
  const pairs = Array.from({ length: 600 }, () => {
    const origin = unit(pointWithin(1)).map((value) => 6 * value);
    const direction = unit(subtract(pointWithin(0.8), origin));
    return lists.map((shapes) => probe.trace(shapes, origin, direction, 0));
  }).filter((hits) => hits.some(Boolean));
  const alike = pairs.filter(
    ([exact, cut]) =>
      exact && cut && length(subtract(exact.point, cut.point)) < 0.05 && dot(exact.normal, cut.normal) > 0.9,
  );
  expect(pairs.length).toBeGreaterThan(40);
  expect(alike.length / pairs.length).toBeGreaterThan(0.93);
});
