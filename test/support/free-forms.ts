import { seededRandom } from './random';

const loop = (corners) => corners.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
const square = (half) =>
  loop([
    [-half, -half],
    [half, -half],
    [half, half],
    [-half, half],
  ]);
const LEAF = [
  [
    [-1, 0],
    [-1, 1.5],
    [0.2, -0.5],
    [1, 0.6],
  ],
  [
    [1, 0.6],
    [1.4, -1.4],
    [-1, 0],
  ],
];
const prism = (outline, more) => ({ kind: 'prism', outline, axis: 'y', from: -0.5, to: 0.7, ...more });
const superellipsoid = (...powers) => ({ kind: 'superellipsoid', powers });

/** Closed shapes within 1.5 of the origin. */
export const SOLIDS = {
  'a vase': {
    kind: 'lathe',
    profile: [
      [
        [0, -1],
        [0.7, -1],
      ],
      [
        [0.7, -1],
        [1.8, 0],
        [-0.2, 0.1],
        [0.6, 1],
      ],
      [
        [0.6, 1],
        [0.1, 1.2],
        [0, 0.2],
      ],
    ],
  },
  'a ring whose profile runs downwards': {
    kind: 'lathe',
    profile: loop([
      [0.5, -0.5],
      [0.5, 0.5],
      [1.2, 0.1],
    ]),
  },
  'a lathe of squared radii': {
    kind: 'lathe',
    holdsSquares: true,
    hasLids: true,
    profile: [
      [
        [0, -1],
        [0.5, -1],
      ],
      [
        [0.5, -1],
        [2, -1 / 3],
        [-0.4, 1 / 3],
        [0.3, 1],
      ],
      [
        [0.3, 1],
        [0, 1],
      ],
    ],
  },
  'a prism with a hole': prism([...square(1), ...square(0.4)]),
  'a prism whose loops cross': prism([...square(0.6), ...LEAF]),
  'a shifted prism along z': prism(LEAF, { axis: 'z', shift: [0.2, -0.1] }),
  'a conic prism through its tip': prism(LEAF, { isConic: true, from: -0.8, to: 1 }),
  'a rounded box': superellipsoid(8, 8),
  'a rounded cylinder': superellipsoid(2, 13.3),
  'an octahedron': superellipsoid(1, 1),
  'a star': superellipsoid(0.7, 0.8),
  'a spinning top': superellipsoid(4, 0.8),
  'a fluted column': superellipsoid(0.7, 5),
  'an egg': { kind: 'ovus', bottomRadius: 0.8, topRadius: 0.5 },
  'an egg on its tip': { kind: 'ovus', bottomRadius: 0.6, topRadius: 0.8 },
  'a bent stick': {
    kind: 'sphereSweep',
    path: [
      [
        [-1, 0, 0, 0.2],
        [0.5, 0.5, 0.3, 0.5],
      ],
      [
        [0.5, 0.5, 0.3, 0.5],
        [0, -1, 0, 0.3],
      ],
    ],
  },
  'a tight flat coil': {
    kind: 'sphereSweep',
    path: [
      [
        [-0.8, -0.6, 0, 0.1],
        [2.5, 1.5, 0, 0.5],
        [-2.5, 1.5, 0, 0.5],
        [0.8, -0.6, 0, 0.2],
      ],
    ],
  },
};

export const FLAT_PATCH = {
  kind: 'bicubicPatch',
  points: Array.from({ length: 16 }, (_, i) => [i >> 2, i & 3, 0]),
  halvings: [4, 3],
  flatness: 0,
  uvCorners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
};

export function hills(columns, rows) {
  const random = seededRandom(columns);
  const heights = Uint16Array.from(
    { length: columns * rows },
    (_, i) => 30000 + 20000 * Math.sin((i % columns) / 5) * Math.cos(i / columns / 7) + 5000 * random(),
  );
  return { kind: 'heightField', heights, columns, waterLevel: 0, isSmooth: false };
}
