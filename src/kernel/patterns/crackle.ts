import { total } from '../math/lanes';
import { saturate } from '../math/scalar';
import { Vec3, vec3At, vec3FromFloats } from '../math/vec3';
import { borrow } from '../memory/scratch';
import { FieldKind } from '../shared/pattern-kinds';
import { power } from './curves';
import { Noise } from './noise';
import { Scatter } from './scatter';
import { newSource, Source } from './source';

/** See `CracklePattern` in the scene model. */
@unmanaged
export class Crackle extends Source {
  form: v128 = f32x4.splat(0);
  scatter!: Scatter;
  /** Gives each cell its value, if they are solid. */
  noise: Noise | null = null;
  metric: f64 = 0;
  /** To the power `metric`. */
  offset: f32 = 0;
  /** How many of the nearest points the form uses. */
  needed: i32 = 0;

  valueAt(point: Vec3): f64 {
    const noise = this.noise;
    if (noise !== null) return noise.valueAt(nearestPoint(this.scatter, point, this.metric));
    const raised = f32x4.add(
      this.scatter.search(point, this.metric, this.needed, null),
      f32x4.splat(this.offset),
    );
    if (this.metric === 2) return saturate(total(f32x4.mul(f32x4.sqrt(raised), this.form)));
    const root = 1 / this.metric;
    const distances = vec3FromFloats(raised);
    distances.set(power(distances.x, root), power(distances.y, root), power(distances.z, root));
    return saturate(distances.dot(vec3FromFloats(this.form)));
  }
}

function nearestPoint(scatter: Scatter, point: Vec3, metric: f64): Vec3 {
  const nearest = borrow<Vec3>();
  scatter.search(point, metric, 1, nearest);
  return nearest;
}

export function createCrackle(
  scatter: usize,
  solidNoise: usize,
  form: usize,
  metric: f64,
  offset: f64,
): usize {
  const crackle = newSource<Crackle>(FieldKind.Crackle);
  const weights = vec3At(form, 0);
  crackle.scatter = changetype<Scatter>(scatter);
  crackle.noise = changetype<Noise | null>(solidNoise);
  crackle.form = weights.toFloats();
  crackle.needed = weights.z !== 0 ? 3 : weights.y !== 0 ? 2 : 1;
  crackle.metric = metric;
  crackle.offset = <f32>(offset ** metric);
  return changetype<usize>(crackle);
}

@unmanaged
export class Facets extends Source {
  scatter!: Scatter;
  density: f64 = 0;
  tilt: f64 = 0;
  metric: f64 = 0;

  perturb(normal: Vec3, point: Vec3): Vec3 {
    const unit = normal.unit();
    const nearest = nearestPoint(
      this.scatter,
      (this.tilt === 0 ? unit : point).times(this.density),
      this.metric,
    );
    if (this.tilt === 0) return nearest;
    const push = this.scatter.lattice.vectorAt(nearest, 1);
    return unit.plusScaled(push.plusScaled(unit, -push.dot(unit)), this.tilt);
  }
}

export function createFacets(scatter: usize, density: f64, tilt: f64, metric: f64): usize {
  const facets = newSource<Facets>(FieldKind.Facets);
  facets.scatter = changetype<Scatter>(scatter);
  facets.density = density;
  facets.tilt = tilt;
  facets.metric = metric;
  return changetype<usize>(facets);
}
