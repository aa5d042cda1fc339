import { black, isBlack, white } from '../math/color';
import { lesser } from '../math/scalar';
import { Transform } from '../math/transform';
import { Vec3 } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Tint } from '../patterns/tint';
import { Ray } from '../ray';
import { Medium } from './medium';
import { Phase } from './phase';
import { Shafts } from './shafts';

/** A medium whose density varies, and a ray in its space. */
@unmanaged
class Plume {
  medium!: Medium;
  origin!: Vec3;
  direction!: Vec3;
  next: Plume | null = null;

  @inline densityAt(t: f64, tint: Tint): v128 {
    const point = this.origin.plusScaled(this.direction, t);
    let density = white();
    let factor = this.medium.densities;
    while (factor !== null && !isBlack(density)) {
      factor.pigment.colorAt(point, null, tint);
      density = f32x4.mul(density, tint.rgb);
      factor = factor.next;
    }
    return density;
  }
}

/** All the media that one ray passes through at once. */
@unmanaged
export class Mixture {
  /** The sums for the media that are even. */
  evenEmission: v128 = f32x4.splat(0);
  evenExtinction: v128 = f32x4.splat(0);
  evenScattering: v128 = f32x4.splat(0);
  /** At the last sample. */
  extinction: v128 = f32x4.splat(0);
  ray!: Ray;
  plumes: Plume | null = null;
  /** The medium that says how to sample them. */
  leader: Medium | null = null;
  threshold: f32 = 0;
  count: i32 = 0;
  /** The media's phases, which are averaged whatever their densities. */
  phases: Phase | null = null;
  /** A shadow ray is only dimmed. */
  isShadow: bool = false;
  scatters: bool = false;

  add(medium: Medium | null, ownFromWorld: Transform | null): void {
    while (medium !== null) {
      const leader = this.leader;
      if (leader === null || medium.intervals > leader.intervals) this.leader = medium;
      this.threshold = lesser(this.threshold, medium.marching.threshold);
      if (!this.isShadow) this.addPhase(medium);
      if (medium.densities === null) this.addEven(medium);
      else if (!this.isShadow || !isBlack(medium.extinction)) this.addPlume(medium, ownFromWorld);
      medium = medium.next;
    }
  }

  /** The light that a unit of length adds, emitted or scattered from `shafts`. Sets `extinction`. */
  sampleAt(t: f64, shafts: Shafts | null): v128 {
    const mark = markScratch();
    const tint = borrow<Tint>();
    let emission = this.evenEmission;
    let extinction = this.evenExtinction;
    let scattering = this.evenScattering;
    let plume = this.plumes;
    while (plume !== null) {
      const density = plume.densityAt(t, tint);
      emission = f32x4.add(emission, f32x4.mul(density, plume.medium.emission));
      extinction = f32x4.add(extinction, f32x4.mul(density, plume.medium.extinction));
      scattering = f32x4.add(scattering, f32x4.mul(density, plume.medium.scattering));
      plume = plume.next;
    }
    releaseScratch(mark);
    this.extinction = extinction;
    if (this.isShadow) return black();
    if (shafts === null || isBlack(scattering)) return emission;
    const light = f32x4.div(
      shafts.scatteredAt(t, changetype<Phase>(this.phases)),
      f32x4.splat(<f32>this.count),
    );
    return f32x4.add(emission, f32x4.mul(scattering, light));
  }

  private addEven(medium: Medium): void {
    this.evenEmission = f32x4.add(this.evenEmission, medium.emission);
    this.evenExtinction = f32x4.add(this.evenExtinction, medium.extinction);
    this.evenScattering = f32x4.add(this.evenScattering, medium.scattering);
  }

  private addPlume(medium: Medium, ownFromWorld: Transform | null): void {
    const plume = borrow<Plume>();
    const ray = this.ray;
    plume.medium = medium;
    plume.origin = ownFromWorld === null ? ray.origin : ownFromWorld.point(ray.origin);
    plume.direction = ownFromWorld === null ? ray.direction : ownFromWorld.direction(ray.direction);
    plume.next = this.plumes;
    this.plumes = plume;
  }

  private addPhase(medium: Medium): void {
    const phase = borrow<Phase>();
    phase.kind = medium.phase.kind;
    phase.eccentricity = medium.phase.eccentricity;
    phase.gain = medium.phase.gain;
    phase.next = this.phases;
    this.phases = phase;
    this.count++;
    if (medium.scatters) this.scatters = true;
  }
}

export function beginMixture(ray: Ray, isShadow: bool): Mixture {
  const mixture = borrow<Mixture>();
  mixture.evenEmission = black();
  mixture.evenExtinction = black();
  mixture.evenScattering = black();
  mixture.ray = ray;
  mixture.plumes = null;
  mixture.leader = null;
  mixture.threshold = Infinity;
  mixture.count = 0;
  mixture.phases = null;
  mixture.isShadow = isShadow;
  mixture.scatters = false;
  return mixture;
}
