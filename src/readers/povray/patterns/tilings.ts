// The periodic tilings, by the numbers that POV-Ray gives them. Most tiles are regular polygons with unit sides.
import type { Tile, Tiling } from '../../../scene/layered/tiling';

const ROOT_2 = Math.SQRT2;
const ROOT_3 = Math.sqrt(3);
/** A triangle's height, and the distance from its centre to a side. */
const H = ROOT_3 / 2;
const R = H / 3;

/** A tile's sides: the way that each faces, in degrees, and its distance from the centre. */
type Outline = readonly (readonly [facing: number, reach: number])[];

function regular(sides: number, facing: number): Outline {
  return Array.from({ length: sides }, (_, i) => [
    facing + (360 * i) / sides,
    0.5 / Math.tan(Math.PI / sides),
  ]);
}

function oblong(width: number, depth: number): Outline {
  return [0, 90, 180, 270].map((facing) => [facing, (facing % 180 === 0 ? width : depth) / 2]);
}

function lozenge(facing: number): Outline {
  return [0, 60, 180, 240].map((turn) => [facing + turn, H / 2]);
}

/** One side of a square frame, measured from the middle of the frame. */
function frameSide(facing: number): Outline {
  return [
    [facing, ROOT_2],
    [facing + 135, 0],
    [facing + 180, -ROOT_2 / 2],
    [facing + 225, 0],
  ];
}

const [UP, DOWN, LEFT, RIGHT] = [270, 90, 0, 180].map((facing) => regular(3, facing));
const [SQUARE, LEANING_LEFT, LEANING_RIGHT] = [0, 30, 60].map((facing) => regular(4, facing));
const [WIDE, DEEP] = [oblong(2, 1), oblong(1, 2)];
const HEXAGON = regular(6, 30);
const DODECAGON = regular(12, 0);

function tile(kind: number, sides: Outline, x: number, z: number): Tile {
  return { kind, sides, centre: [x, z] };
}

function tiling(bevel: number, [ax, az, bx, bz]: readonly number[], ...tiles: Tile[]): Tiling {
  return {
    bevel,
    periods: [
      [ax, az],
      [bx, bz],
    ],
    tiles,
  };
}

/** The same tiles, of other kinds. */
function recolored(base: Tiling, kinds: readonly number[]): Tiling {
  return { ...base, tiles: base.tiles.map((each, i) => ({ ...each, kind: kinds[i] })) };
}

/** With its mirror images in the lines x = 0 and z = 0. */
function mirrored(tiles: readonly Tile[]): Tile[] {
  return tiles.flatMap(({ kind, sides, centre: [x, z] }) =>
    [x, -x].flatMap((across) => [z, -z].map((along) => tile(kind, sides, across, along))),
  );
}

/** A hexagon, and triangles that are each given by an x and the number of a row. */
function snub(
  periods: readonly number[],
  hexagonAt: readonly [number, number],
  ups: readonly number[][],
  downs: readonly number[][],
): Tiling {
  return tiling(
    R,
    periods,
    tile(2, HEXAGON, ...hexagonAt),
    ...ups.map(([x, row]) => tile(0, UP, x, row * H + R)),
    ...downs.map(([x, row]) => tile(1, DOWN, x, row * H + 2 * R)),
  );
}

const PINWHEEL = [
  tile(0, SQUARE, 1.5, 1.5),
  tile(1, WIDE, 2, 0.5),
  tile(1, WIDE, 1, 2.5),
  tile(2, DEEP, 0.5, 1),
  tile(2, DEEP, 2.5, 2),
];

const FRAMES = tiling(
  ROOT_2 / 4,
  [2 * ROOT_2, 0, 0, 2 * ROOT_2],
  tile(0, oblong(ROOT_2, ROOT_2), ROOT_2, ROOT_2),
  ...[270, 90, 180, 0].map((facing, i) => tile(i < 2 ? 1 : 2, frameSide(facing), ROOT_2, ROOT_2)),
);

/** Between the centres of a hexagon and a square beside it. */
const S = H + 0.5;

const HEXAGONS_AND_SQUARES = tiling(
  R,
  [0, 2 * S, ROOT_3 * S, S],
  tile(0, SQUARE, S, 0),
  tile(0, LEANING_LEFT, S - H * S, S / 2),
  tile(0, LEANING_RIGHT, S - H * S, 1.5 * S),
  tile(1, RIGHT, S + 0.5 + R, 0),
  tile(1, LEFT, S - 0.5 - R, 0),
  tile(2, HEXAGON, S, S),
);

const DODECAGONS_AND_SQUARES = tiling(
  0.5,
  [2 * S + 2, 0, S + 1, 3 * S],
  tile(0, HEXAGON, S + 1, 0),
  tile(0, HEXAGON, 0, S),
  tile(1, SQUARE, 0, 2 * S),
  tile(1, LEANING_RIGHT, (S + 1) / 2, S / 2),
  tile(1, LEANING_LEFT, -(S + 1) / 2, S / 2),
  tile(2, DODECAGON, S + 1, 2 * S),
);

const SNUB_SQUARES = [0, S].flatMap((shift) => [
  tile(0, RIGHT, shift + R, shift),
  tile(2, LEFT, shift - R, shift),
  tile(1, DOWN, shift, S - shift - R),
  tile(3, UP, shift, S - shift + R),
  tile(4, LEANING_RIGHT, shift + S / 2, shift + S / 2),
  tile(5, LEANING_LEFT, shift - S / 2, shift + S / 2),
]);

export const TILINGS: readonly Tiling[] = [
  tiling(0.5, [1, 0, 0, 1], tile(0, SQUARE, 0.5, 0.5)),
  tiling(H, [1.5, H, 0, ROOT_3], tile(0, HEXAGON, 0.5, H)),
  tiling(R, [1, 0, 0.5, H], tile(0, UP, 0.5, R), tile(1, DOWN, 1, 2 * R)),
  tiling(H / 2, [1, 0, 0.5, H], tile(0, lozenge(90), 0.75, H / 2)),
  tiling(
    H / 2,
    [1.5, H, 0, ROOT_3],
    tile(0, lozenge(90), 0.75, H / 2),
    tile(1, lozenge(150), 0, H),
    tile(2, lozenge(30), 0.75, 1.5 * H),
  ),
  tiling(0.5, [1, 1, 2, -2], tile(0, WIDE, 2, 0.5), tile(1, DEEP, 0.5, 1)),
  tiling(
    0.5,
    [1 + ROOT_2, 0, 0, 1 + ROOT_2],
    tile(0, regular(4, 45), (1 + ROOT_2) / 2, (1 + ROOT_2) / 2),
    tile(1, regular(8, 0), 0, 0),
  ),
  tiling(
    R,
    [1, 0, 0.5, 1 + H],
    tile(0, UP, 0.5, 1 + R),
    tile(1, DOWN, 1, 1 + 2 * R),
    tile(2, SQUARE, 0.5, 0.5),
  ),
  snub([2, 0, 1, ROOT_3], [0.5, H], [[1.5, 0]], [[1.5, 1]]),
  tiling(0.5, [1, 0, 0.5, 1], tile(0, SQUARE, 0.5, 0.5)),
  tiling(0.5, [3, 0, 0, 3], ...PINWHEEL),
  tiling(0.5, [6, 0, 0, 6], ...mirrored(PINWHEEL)),
  FRAMES,
  recolored(FRAMES, [4, 2, 3, 1, 0]),
  tiling(0.5, [2, 1, -1, 2], tile(0, SQUARE, 0.5, 0.5), tile(1, oblong(2, 2), 1, 2)),
  HEXAGONS_AND_SQUARES,
  recolored(HEXAGONS_AND_SQUARES, [0, 1, 2, 3, 4, 5]),
  tiling(
    0.5,
    [4, 0, 2, 2],
    tile(0, WIDE, 3, 0.5),
    tile(0, WIDE, 3, 1.5),
    tile(1, DEEP, 0.5, 1),
    tile(1, DEEP, 1.5, 1),
  ),
  snub(
    [2.5, -H, 2, ROOT_3],
    [3.5, H],
    [
      [0.5, 0],
      [1.5, 0],
      [2.5, 0],
      [2, 1],
    ],
    [
      [2.5, -1],
      [1, 0],
      [2, 0],
      [2.5, 1],
    ],
  ),
  snub(
    [2.5, H, 2, -ROOT_3],
    [3, 0],
    [
      [2.5, -2],
      [2, -1],
      [4, -1],
      [1.5, 0],
    ],
    [
      [2, -2],
      [3, -2],
      [1.5, -1],
      [2, 0],
    ],
  ),
  tiling(R, [2 * S, 0, 0, 2 * S], ...SNUB_SQUARES),
  tiling(
    R,
    [2 + ROOT_3, 0, 1 + H, 1.5 + ROOT_3],
    tile(0, UP, 0, 0.5 + R),
    tile(1, DOWN, 0, 1.5 + ROOT_3 - R),
    tile(2, DODECAGON, 1 + H, 1 + H),
  ),
  DODECAGONS_AND_SQUARES,
  recolored(DODECAGONS_AND_SQUARES, [0, 0, 1, 2, 3, 4]),
];
