// Programs that cut a polygon into triangles leave slivers, whose boxes overlap. The polygon traces twice as fast.
import { areaAlong } from './triangulate';

/** Fewer triangles gain nothing, and an outline with more corners is slower than a tree. */
const FEWEST_TRIANGLES = 8;
const MOST_CORNERS = 1000;
/** How far a corner may lie off the plane, as a share of its distance from the first. */
const FLATNESS = 1e-12;

/**
 * Finds each run of triangles that lie in one plane and together have one outline. All lists hold x, y and z for each
 * corner in turn. The outlines are to be filled wherever they wind round a point.
 */
export function untriangulate(triangles: number[]): { outlines: number[][]; rest: number[] } {
  const outlines: number[][] = [];
  const rest: number[] = [];
  let copied = 0;
  for (let start = 0, end = 0; start < triangles.length; start = end) {
    end = endOfFlatRun(triangles, start);
    const outline = end - start >= 9 * FEWEST_TRIANGLES ? outlineOf(triangles, start, end) : undefined;
    if (!outline) continue;
    outlines.push(outline);
    while (copied < start) rest.push(triangles[copied++]);
    copied = end;
  }
  while (copied > 0 && copied < triangles.length) rest.push(triangles[copied++]);
  return { outlines, rest: outlines.length > 0 ? rest : triangles };
}

/** One term of the cross product of a triangle's sides. */
function areaAt(p: number[], at: number, axis: number): number {
  return areaAlong(p, axis, at / 3, at / 3 + 1, at / 3 + 2);
}

/** Where the triangles stop lying in the plane of the first, and facing its way. */
function endOfFlatRun(p: number[], start: number): number {
  const x = areaAt(p, start, 0);
  const y = areaAt(p, start, 1);
  const z = areaAt(p, start, 2);
  const allowed = FLATNESS * (Math.abs(x) + Math.abs(y) + Math.abs(z));
  for (let at = start + 9; at < p.length; at += 9) {
    for (let corner = at; corner < at + 9; corner += 3) {
      const dx = p[corner] - p[start];
      const dy = p[corner + 1] - p[start + 1];
      const dz = p[corner + 2] - p[start + 2];
      if (
        !(
          Math.abs(x * dx + y * dy + z * dz) <
          allowed * (1e-300 + Math.abs(dx) + Math.abs(dy) + Math.abs(dz))
        )
      )
        return at;
    }
    if (x * areaAt(p, at, 0) + y * areaAt(p, at, 1) + z * areaAt(p, at, 2) < 0) return at;
  }
  return p.length;
}

/** An edge that two triangles run along in opposite ways is within. Undefined unless the others make one simple loop. */
function outlineOf(p: number[], start: number, end: number): number[] | undefined {
  const vertices = verticesOf(p, start, end);
  if (!vertices) return undefined;
  // Edges within cancel, which leaves each vertex of a loop with one edge out and one in.
  const count = vertices.length;
  const open = new Set<number>();
  for (let corner = 0; corner < count; corner++) {
    const from = vertices[corner];
    const to = vertices[corner % 3 === 2 ? corner - 2 : corner + 1];
    if (open.has(from * count + to)) return undefined;
    if (!open.delete(to * count + from)) open.add(from * count + to);
  }
  if (open.size > MOST_CORNERS) return undefined;
  const next = new Int32Array(count).fill(-1);
  let first = -1;
  for (const edge of open) {
    first = Math.floor(edge / count);
    next[first] = edge % count;
  }
  const outline: number[] = [];
  let vertex = first;
  for (let step = 0; step < open.size && vertex >= 0 && (step === 0 || vertex !== first); step++) {
    outline.push(p[start + 3 * vertex], p[start + 3 * vertex + 1], p[start + 3 * vertex + 2]);
    vertex = next[vertex];
  }
  return vertex === first && outline.length === 3 * open.size && open.size >= 3 ? outline : undefined;
}

/** For each corner, the first that is in the same place. Undefined in the rare case that two places share a key. */
function verticesOf(p: number[], start: number, end: number): Int32Array | undefined {
  const vertices = new Int32Array((end - start) / 3);
  const firsts = new Map<number, number>();
  for (let corner = 0, at = start; at < end; corner++, at += 3) {
    const key = p[at] + Math.PI * p[at + 1] + Math.SQRT2 * p[at + 2];
    const first = firsts.get(key) ?? corner;
    if (first === corner) firsts.set(key, corner);
    const other = start + 3 * first;
    if (p[other] !== p[at] || p[other + 1] !== p[at + 1] || p[other + 2] !== p[at + 2]) return undefined;
    vertices[corner] = first;
  }
  return vertices;
}
