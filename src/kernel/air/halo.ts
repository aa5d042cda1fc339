import { cosinePower, greater, lesser } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3 } from '../math/vec3';
import { create } from '../memory/arena';
import { ColorMap } from '../patterns/color-map';
import { cycled } from '../patterns/curves';
import { Tint } from '../patterns/tint';
import { Turbulence } from '../patterns/turbulence';
import { HaloFalloff, HaloKind, HaloMapping } from '../shared/air-kinds';
import { Marching } from './marching';
import { Phase } from './phase';

/** See `Halo` in the scene model. */
@unmanaged
export class Halo {
  kind: HaloKind = HaloKind.Emitting;
  mapping: HaloMapping = HaloMapping.Spherical;
  falloff: HaloFalloff = HaloFalloff.Constant;
  exponent: f32 = 0;
  peak: f64 = 0;
  frequency: f64 = 0;
  shift: f64 = 0;
  colors!: ColorMap;
  turbulence: Turbulence | null = null;
  ownFromContainer!: Transform;
  phase!: Phase;
  marching!: Marching;
  next: Halo | null = null;

  densityAt(inContainer: Vec3): f64 {
    if (this.falloff === HaloFalloff.Constant) return this.peak;
    const point = this.ownFromContainer.point(inContainer);
    const turbulence = this.turbulence;
    const radius = lesser<f64>(this.radiusOf(turbulence === null ? point : turbulence.displace(point)), 1);
    if (this.falloff === HaloFalloff.Linear) return this.peak * (1 - radius);
    if (this.falloff === HaloFalloff.Cubic) return this.peak * (1 + radius * radius * (2 * radius - 3));
    if (radius === 1) return this.exponent === 0 ? this.peak : 0;
    return this.peak * cosinePower(<f32>(1 - radius), this.exponent);
  }

  colorFor(density: f64, out: Tint): void {
    const place = cycled(density * this.frequency + this.shift);
    this.colors.colorAt(place < 0 ? place - floor(place) : place, out);
  }

  @inline private radiusOf(point: Vec3): f64 {
    if (this.mapping === HaloMapping.Spherical) return point.length();
    if (this.mapping === HaloMapping.Planar) return abs(point.y);
    if (this.mapping === HaloMapping.Cylindrical) return sqrt(point.x * point.x + point.z * point.z);
    return greater(abs(point.x), greater(abs(point.y), abs(point.z)));
  }
}

export function createHalo(
  kind: HaloKind,
  ownFromContainer: usize,
  colors: usize,
  frequency: f64,
  shift: f64,
  phase: usize,
  marching: usize,
  next: usize,
): usize {
  const halo = create<Halo>();
  halo.kind = kind;
  halo.ownFromContainer = changetype<Transform>(ownFromContainer);
  halo.colors = changetype<ColorMap>(colors);
  halo.frequency = frequency;
  halo.shift = shift;
  halo.phase = changetype<Phase>(phase);
  halo.marching = changetype<Marching>(marching);
  halo.next = changetype<Halo>(next);
  return changetype<usize>(halo);
}

export function shapeHalo(
  address: usize,
  mapping: HaloMapping,
  falloff: HaloFalloff,
  exponent: f32,
  peak: f64,
  turbulence: usize,
): void {
  const halo = changetype<Halo>(address);
  halo.mapping = mapping;
  halo.falloff = falloff;
  halo.exponent = exponent;
  halo.peak = peak;
  halo.turbulence = changetype<Turbulence>(turbulence);
}
