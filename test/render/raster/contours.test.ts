import { expect, test } from 'vitest';
import { render } from '../../../src/render/render';
import { WHITE } from '../../../src/scene/vector';
import { glowing, sceneOf } from '../../support/raster-scenes';

const material = glowing(WHITE);
const BALL = { kind: 'sphere', center: [0, 0, 0], radius: 2 };
const rod = (base, apex, radius) => ({
  kind: 'cone',
  base,
  apex,
  baseRadius: radius,
  apexRadius: radius,
  isCapped: true,
});
const merged = (...shapes) => ({
  kind: 'combination',
  operation: 'union',
  hasOwnInsides: true,
  operands: shapes.map((shape) => [shape]),
  material,
});

/** Which rows have something in them, and the remarks. */
async function drawn(shape, renderer, side) {
  const remarks = [];
  const scene = sceneOf([shape], { size: { width: side, height: side } });
  const { picture } = await render(scene, { renderer, threads: 1, notify: (remark) => remarks.push(remark) });
  const rows = Array.from({ length: side }, (_, y) =>
    picture.rgb.subarray(3 * side * y, 3 * side * (y + 1)).some(Boolean),
  );
  return { count: rows.filter(Boolean).length, remarks };
}

const ROW = [-2.5, 2.5].map((x) => ({ ...BALL, center: [x, -2.5, 0] }));

test.each(['painter', 'wireframe'].flatMap((renderer) => [0.1, 0.35, 0.62, 1.27].map((x) => [renderer, x])))(
  'the %s draws the whole of a mast at x = %d, which is a fifth of a cell thick',
  async (renderer, x) => {
    const shape = merged(...ROW, rod([x, -3, 0.1], [x, 4.5, 0.1], 0.03));
    const [cut, solved] = [await drawn(shape, renderer, 400), await drawn(shape, 'zbuffer', 400)];
    expect(cut.count / solved.count).toBeCloseTo(1, 1);
    expect(solved.remarks).toEqual([]);
  },
);

test('a shape that is small on the screen keeps a mast that only the finer grid finds', async () => {
  const shape = merged(...ROW, rod([0.35, -3, 0.1], [0.35, 4.5, 0.1], 0.24));
  const [cut, solved] = [await drawn(shape, 'wireframe', 60), await drawn(shape, 'zbuffer', 60)];
  expect(cut.count / solved.count).toBeCloseTo(1, 1);
});

test('a thin rod that slants is remarked on', async () => {
  const { remarks } = await drawn(merged(...ROW, rod([-3, -2, 1], [4, 4.5, -1], 0.02)), 'painter', 100);
  expect(remarks).toEqual([expect.stringMatching(/CSG union.*thinner than its facets/)]);
});

test('a thin shell, which the grid does find, gets no remark', async () => {
  const inside = [
    { ...BALL, radius: 1.98 },
    { kind: 'box', min: [-3, 0, -3], max: [3, 3, 3] },
  ];
  const bowl = { ...merged(BALL, ...inside), operation: 'difference' };
  expect((await drawn(bowl, 'painter', 100)).remarks).toEqual([]);
});
