import { Group } from '../bvh/group';
import { Node } from '../bvh/node';
import { rgb, scaled } from '../math/color';
import { cosinePower, greater, smoothstep } from '../math/scalar';
import { Vec3, vec3At } from '../math/vec3';
import { create, keep } from '../memory/arena';
import { power } from '../patterns/curves';
import { keepVector } from '../patterns/kept';
import { Ray } from '../ray';
import { world } from '../world';
import { Area } from './area';
import { Light } from './light';

export enum LampShape {
  All,
  Cone,
  Cylinder,
}

/** See `Lamp` in the scene model. */
@unmanaged
export class Lamp extends Light {
  target!: Vec3;
  beam: LampShape = LampShape.All;
  /** Where the beam ends: a cone's cosine or a cylinder's radius. */
  outer: f64 = 0;
  darkEdge: f64 = 0;
  brightEdge: f64 = 0;
  tightness: f32 = 0;
  /** 0 if it does not fade. */
  fadePower: f32 = 0;
  fadePerLength: f64 = 0;
  area: Area | null = null;
  aperture: Node | null = null;
  isParallel: bool = false;
  scatters: bool = false;
  isDimmed: bool = false;

  @inline get nextLamp(): Lamp | null {
    return changetype<Lamp | null>(this.next);
  }

  @inline get isEven(): bool {
    return this.beam === LampShape.All && this.fadePower === 0;
  }

  /** The scene's air may dim its light. */
  @inline get meetsAir(): bool {
    const air = world.air;
    return air !== null && (this.isDimmed || air.dimsFilteredLight);
  }

  /** It shines evenly from a point, and casts hard shadows. */
  get isBare(): bool {
    return (
      this.isEven && !this.isParallel && this.area === null && this.aperture === null && !this.isShadowless
    );
  }

  /** Points a ray at the lamp and ends it there. Returns the light at the ray's origin, before shadows. */
  @inline aimFrom(ray: Ray): v128 {
    this.aimAt(ray, this.place);
    return this.isEven ? this.color : scaled(this.color, this.strengthFor(ray));
  }

  /** `source` is the lamp's place, or a point of its area. */
  @inline aimAt(ray: Ray, source: Vec3): void {
    const x = source.x - ray.originX;
    const y = source.y - ray.originY;
    const z = source.z - ray.originZ;
    if (this.isParallel) ray.direction.copy(this.target.toward(source));
    else ray.direction.setUnit(x, y, z);
    ray.tMax = x * ray.directionX + y * ray.directionY + z * ray.directionZ;
  }

  /** For a ray that is aimed at the lamp. */
  strengthFor(ray: Ray): f64 {
    const strength = this.beam === LampShape.All ? 1 : this.profile(this.nearnessToAxis(ray));
    if (this.fadePower === 0 || strength === 0) return strength;
    const distance = abs(ray.tMax * this.fadePerLength);
    return (2 * strength) / (1 + power(distance, this.fadePower));
  }

  private nearnessToAxis(ray: Ray): f64 {
    if (this.beam === LampShape.Cone) return -copysign(1, ray.tMax) * this.axis.dot(ray.direction);
    const offset = ray.origin.minus(this.place);
    const along = offset.dot(this.axis);
    return along > 0 ? 1 - offset.plusScaled(this.axis, -along).length() / this.outer : 0;
  }

  private profile(nearness: f64): f64 {
    if (!(nearness > 0) || nearness < this.darkEdge) return 0;
    const strength: f64 = this.tightness === 0 ? 1 : cosinePower(<f32>nearness, this.tightness);
    if (nearness >= this.brightEdge) return strength;
    return strength * smoothstep((nearness - this.darkEdge) / (this.brightEdge - this.darkEdge));
  }
}

let lampsMade = 0;

/** `points` holds its position and its target. It lights nothing until it is in a chain. */
export function createLamp(
  red: f32,
  green: f32,
  blue: f32,
  points: usize,
  isParallel: bool,
  isShadowless: bool,
  scatters: bool,
  isDimmed: bool,
): usize {
  const lamp = create<Lamp>();
  lamp.color = rgb(red, green, blue);
  lamp.place.copy(vec3At(points, 0));
  lamp.target = keepVector(points, 1);
  lamp.axis.setUnit(lamp.target.x - lamp.x, lamp.target.y - lamp.y, lamp.target.z - lamp.z);
  lamp.isParallel = isParallel;
  lamp.isShadowless = isShadowless;
  lamp.scatters = scatters;
  lamp.isDimmed = isDimmed;
  lamp.number = lampsMade++;
  return changetype<usize>(lamp);
}

/** A negative radius makes a cone. */
export function setLampBeam(
  address: usize,
  radius: f64,
  darkEdge: f64,
  brightEdge: f64,
  tightness: f32,
): void {
  const lamp = changetype<Lamp>(address);
  lamp.beam = radius < 0 ? LampShape.Cone : LampShape.Cylinder;
  lamp.outer = radius < 0 ? greater<f64>(0, darkEdge) : radius;
  lamp.darkEdge = darkEdge;
  lamp.brightEdge = brightEdge;
  lamp.tightness = tightness;
}

export function setLampFade(lamp: usize, distance: f64, fadePower: f32): void {
  changetype<Lamp>(lamp).fadePerLength = 1 / distance;
  changetype<Lamp>(lamp).fadePower = fadePower;
}

export function setLampArea(lamp: usize, area: usize): void {
  changetype<Lamp>(lamp).area = changetype<Area>(area);
}

export function setLampAperture(lamp: usize, group: usize): void {
  changetype<Lamp>(lamp).aperture = changetype<Group>(group).root;
}

/** A chain that starts with a copy of the lamp. `chain` may be 0. */
export function prependLamp(chain: usize, lamp: usize): usize {
  const link = keep(lamp, offsetof<Lamp>());
  changetype<Lamp>(link).next = changetype<Light | null>(chain);
  return link;
}

/** The lamps that light the air. */
export function setGlobalLamps(chain: usize, count: i32): void {
  world.lights = changetype<Light | null>(chain);
  world.lightCount = count;
}
