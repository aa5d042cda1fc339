import type { Tile, Tiling } from '../../scene/layered/tiling';
import { radians } from '../../scene/vector';
import type { Tracer } from '../tracer';

/** The repeats of a tile that may reach into the first cell, along each period. */
const REPEATS = [-2, -1, 0, 1, 2];
const CELL_CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

/** How far a point is inside a side, in bevels, as weights of its share of each period and a constant. */
type Side = readonly [first: number, second: number, constant: number];

export function uploadTiling(tracer: Tracer, tiling: Tiling): number {
  const [[ax, az], [bx, bz]] = tiling.periods;
  const area = ax * bz - az * bx;
  const kindCount = 1 + Math.max(...tiling.tiles.map(({ kind }) => kind));
  const address = tracer.api.createTiling(bz / area, -bx / area, -az / area, ax / area, kindCount);
  const repeats = tiling.tiles.flatMap((tile) =>
    REPEATS.flatMap((i) => REPEATS.map((j) => ({ kind: tile.kind, sides: sidesOf(tiling, tile, i, j) }))),
  );
  const reachesCell = (side: Side): boolean => CELL_CORNERS.some(([i, j]) => depthAt(side, i, j) > 1e-9);
  const centrality = (sides: Side[]): number => Math.min(...sides.map((side) => depthAt(side, 0.5, 0.5)));
  // The kernel tries the last first, so the likeliest go last.
  const near = repeats
    .filter(({ sides }) => sides.every(reachesCell))
    .sort((a, b) => centrality(a.sides) - centrality(b.sides));
  for (const { kind, sides } of near)
    tracer.api.addTile(address, kind, tracer.stage(sides.flat()), sides.length);
  return address;
}

function sidesOf({ periods, bevel }: Tiling, { centre, sides }: Tile, i: number, j: number): Side[] {
  return sides.map(([facing, reach]) => {
    const angle = radians(facing);
    const [first, second, toCentre] = [...periods, centre].map(
      ([x, z]) => (x * Math.cos(angle) + z * Math.sin(angle)) / bevel,
    );
    return [-first, -second, reach / bevel + toCentre + i * first + j * second];
  });
}

function depthAt([first, second, constant]: Side, i: number, j: number): number {
  return first * i + second * j + constant;
}
