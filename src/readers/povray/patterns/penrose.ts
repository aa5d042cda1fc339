// Penrose's three tilings, by the rules that cut each tile into smaller ones (Grünbaum and Shephard, "Tilings and
// Patterns", 1987, chapter 10). Their sizes, places and bevels are POV-Ray's.

import type { GoldenTiling, Line, Piece, Place } from '../../../scene/layered/tiling';
import { radians } from '../../../scene/vector';

const PHI = (1 + Math.sqrt(5)) / 2;
/** From the centre of a pentagon with unit sides to a side, and to a corner. */
const APOTHEM = 0.5 / Math.tan(radians(36));
const RADIUS = 0.5 / Math.sin(radians(36));
/** How far the neighbours of the corner that lies on the x axis are along that. */
const SHOULDER = RADIUS * Math.cos(radians(72));

function polar(distance: number, angle: number): Place {
  return [distance * Math.cos(radians(angle)), distance * Math.sin(radians(angle))];
}

/** Through a point of the x axis. */
function line(x: number, heading = 0): Line {
  return [[x, 0], heading];
}

function pentagon(kind: number): Piece['tiles'] {
  return [{ kind, edges: [0, 72, 144].map((facing) => [polar(APOTHEM, facing), facing + 90]) }];
}

/** A side of a five-pointed star: from the tip at an angle, to the side of greater angles (1) or lesser (−1). */
function starSide(tip: number, way: number): Line {
  return [polar(PHI * RADIUS, tip), tip + 162 * way];
}

/** Three points of a star, and a straight side. */
const BOAT: Piece['tiles'] = [36, 72, 108, 144, 180].map((end) => ({
  rightOf: end < 180 ? line(0, end) : undefined,
  kind: 4,
  edges: [line(SHOULDER / PHI, 90), end % 72 === 0 ? starSide(end - 36, 1) : starSide(end, -1)],
}));
const DIAMOND: Piece['tiles'] = [{ kind: 5, edges: [line(-RADIUS / PHI, 18)] }];

/** Most of its shapes are cut in two ways, by whether the point has come to their head or their tail. */
const PENTAGONS: GoldenTiling = {
  first: 'firstPentagon',
  border: line(APOTHEM, -90),
  size: 1,
  bevel: PHI / 5.55,
  pieces: {
    firstPentagon: {
      isFivefold: true,
      parts: [
        { rightOf: [[APOTHEM, 0.5], 54], piece: 'secondTail', axis: line(APOTHEM + SHOULDER / PHI) },
        { piece: 'star', axis: line(0, 36) },
      ],
      tiles: pentagon(0),
    },
    secondHead: {
      parts: [
        { rightOf: line(RADIUS / PHI ** 2, 54), piece: 'firstPentagon', axis: line(RADIUS) },
        { rightOf: line(RADIUS / PHI ** 2, -18), piece: 'diamondHead', axis: line(0, 180) },
        { piece: 'secondHead', axis: [polar(RADIUS / PHI, 72), -108] },
      ],
      tiles: pentagon(1),
    },
    secondTail: {
      parts: [
        { rightOf: line(-RADIUS, 18), piece: 'diamondTail', axis: line(-RADIUS / PHI) },
        { piece: 'thirdTail', axis: [polar(RADIUS, 144), -144] },
      ],
      tiles: pentagon(1),
    },
    thirdHead: {
      parts: [
        {
          rightOf: line(SHOULDER / PHI ** 2, 90),
          piece: 'secondHead',
          axis: line(SHOULDER / PHI ** 2 + APOTHEM / PHI, 180),
        },
        { piece: 'boatHead', axis: line(0) },
      ],
      tiles: pentagon(2),
    },
    thirdTail: {
      parts: [
        { rightOf: line(-SHOULDER, -90), piece: 'secondTail', axis: [polar(RADIUS, 144), 144] },
        { rightOf: line(RADIUS / PHI ** 2, 126), piece: 'thirdTail', axis: [polar(RADIUS, 72), 144] },
        { piece: 'boatTail', axis: line(0) },
      ],
      tiles: pentagon(2),
    },
    star: {
      parts: [
        { rightOf: line(APOTHEM / PHI, -90), piece: 'firstPentagon', axis: line(0) },
        { piece: 'thirdHead', axis: line((2 * APOTHEM) / PHI, 180) },
      ],
      tiles: [{ kind: 3, edges: [starSide(0, 1)] }],
    },
    boatHead: {
      parts: [
        { rightOf: line(-PHI * SHOULDER, 90), piece: 'firstPentagon', axis: line(0, 180) },
        { piece: 'thirdHead', axis: line(-RADIUS) },
      ],
      tiles: BOAT,
    },
    boatTail: { parts: [{ piece: 'thirdHead', axis: [polar(RADIUS, 108), -72] }], tiles: BOAT },
    diamondHead: { parts: [{ piece: 'firstPentagon', axis: line(0) }], tiles: DIAMOND },
    diamondTail: { parts: [{ piece: 'thirdHead', axis: line(0) }], tiles: DIAMOND },
  },
};

/** Kites and darts, whose long sides are a unit. Rhombs are drawn on the same pieces. */
function kitesAndDarts(
  size: number,
  bevel: number,
  inKite: Piece['tiles'],
  inDart: Piece['tiles'],
): GoldenTiling {
  const kite: Piece['parts'] = [
    { rightOf: line(1 / PHI, -36), piece: 'dart', axis: line(0) },
    { piece: 'kite', axis: [polar(1, 36), -108] },
  ];
  const dart: Piece['parts'] = [
    { rightOf: line(1 / PHI, -72), piece: 'kite', axis: line(0, 36) },
    { piece: 'dart', axis: line(1, 144) },
  ];
  const pieces = { kite: { parts: kite, tiles: inKite }, dart: { parts: dart, tiles: inDart } };
  return { pieces, first: 'kite', border: line(1, -72), size, bevel };
}

export const PENROSE_TILINGS: readonly GoldenTiling[] = [
  PENTAGONS,
  kitesAndDarts(
    1,
    1 / 4.46,
    [{ kind: 0, edges: [line(0, 36), line(1, 108)] }],
    [{ kind: 1, edges: [line(0), line(1, 144)] }],
  ),
  kitesAndDarts(
    PHI,
    1 / 5.55,
    [
      { rightOf: line(1 / PHI, 72), kind: 1, edges: [line(1 / PHI, 72), line(1, 108)] },
      { kind: 0, edges: [line(0), line(1 / PHI, 72)] },
    ],
    [{ kind: 0, edges: [line(0, 36), line(1, 144)] }],
  ),
];
