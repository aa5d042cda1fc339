import type { GoldenTiling, Line } from '../../scene/layered/tiling';
import { radians } from '../../scene/vector';
import type { Tracer } from '../tracer';

export function uploadGoldenTiling(
  tracer: Tracer,
  { pieces, first, border, size, bevel }: GoldenTiling,
): number {
  const { api } = tracer;
  const stage = (...lines: (Line | undefined)[]): number => tracer.stage(lines.flatMap(weightsOf));
  const addresses = Object.fromEntries(
    Object.entries(pieces).map(([name, { isFivefold = false }]) => [name, api.createPiece(isFivefold)]),
  );
  for (const [name, { parts, tiles }] of Object.entries(pieces)) {
    for (const { rightOf, piece, axis } of parts.toReversed())
      api.prependPart(addresses[name], addresses[piece], stage(rightOf, [axis[0], axis[1] + 90], axis));
    for (const { rightOf, kind, edges } of tiles.toReversed())
      api.prependPieceTile(addresses[name], kind, stage(rightOf, ...edges), edges.length);
  }
  const kinds = Object.values(pieces).flatMap(({ tiles }) => tiles.map(({ kind }) => kind));
  return api.createGoldenTiling(addresses[first], stage(border), size, bevel, 1 + Math.max(...kinds));
}

/** The distance to the right of a line, as weights of x and z and a constant. With no line, it is 0. */
function weightsOf(line: Line | undefined): number[] {
  if (!line) return [0, 0, 0];
  const [[x, z], heading] = line;
  const [sine, cosine] = [Math.sin(radians(heading)), Math.cos(radians(heading))];
  return [sine, -cosine, z * cosine - x * sine];
}
