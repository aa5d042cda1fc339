import { type Bounds, boundsAboutY } from '../bounds';
import type { MeshData, ShapeBase } from '../shape';
import { facetMesh } from '../tessellate/grid';
import { revolved, shares } from '../tessellate/rows';

/** An egg: a ball round the origin and one centred on its top, joined by arcs of twice the larger radius. */
export interface Ovus extends ShapeBase {
  kind: 'ovus';
  bottomRadius: number;
  /** Less than twice the other. */
  topRadius: number;
}

/** The arc that joins an ovus's balls and touches both. Its centre lies `setback` beyond the axis. */
export interface Flank {
  radius: number;
  setback: number;
  height: number;
}

export function flankOf({ bottomRadius, topRadius }: Ovus): Flank {
  const radius = 2 * Math.max(bottomRadius, topRadius);
  const toBottom = radius - bottomRadius;
  const toTop = radius - topRadius;
  const height = (toBottom ** 2 - toTop ** 2 + bottomRadius ** 2) / (2 * bottomRadius);
  return { radius, setback: Math.sqrt(Math.max(0, toBottom ** 2 - height ** 2)), height };
}

export function boundsOfOvus(ovus: Ovus): Bounds {
  const { radius, setback } = flankOf(ovus);
  return boundsAboutY(radius - setback, [-ovus.bottomRadius, ovus.bottomRadius + ovus.topRadius]);
}

/** The point whose normal is at a given latitude lies on the ball or flank that has that normal. */
export function facetsOfOvus(ovus: Ovus, segments: number): MeshData {
  const { bottomRadius, topRadius } = ovus;
  const { radius, setback, height } = flankOf(ovus);
  const profile = shares(Math.ceil(segments / 2)).map((share) => {
    const [outward, upward] = [Math.sin(Math.PI * share), -Math.cos(Math.PI * share)];
    if (upward * setback <= -outward * height) return [bottomRadius * outward, bottomRadius * upward];
    if (upward * setback >= outward * (bottomRadius - height))
      return [topRadius * outward, bottomRadius + topRadius * upward];
    return [radius * outward - setback, height + radius * upward];
  });
  return facetMesh(revolved(profile, segments));
}
