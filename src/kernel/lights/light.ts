import { rgb, scaled } from '../math/color';
import { greater, inverseRoot, saturate, smoothstep } from '../math/scalar';
import { Vec3, vec3In } from '../math/vec3';
import { create, keep } from '../memory/arena';
import { FARTHEST_HIT, Ray } from '../ray';
import { world } from '../world';

/** Keeps the distance of a point that lies exactly on a light above 0. */
const TINY = 1e-30;
/** Between the cosines of a spot's two cones, as glTF has it. */
const SHARPEST_EDGE = 0.001;

@unmanaged
export class Light {
  color: v128 = f32x4.splat(0);
  /** A position or, for a directional light, a unit vector. */
  x: f64 = 0;
  y: f64 = 0;
  z: f64 = 0;
  radius: f64 = 0;
  /** Where the light has its own colour; negative if it does not fade. */
  reach: f64 = 0;
  /** 0 if it has no end. */
  range: f64 = 0;
  /** A spot's unit axis. Its strength is the cosine with that, times the gain, plus the bias. */
  axisX: f64 = 0;
  axisY: f64 = 0;
  axisZ: f64 = 0;
  spotGain: f64 = 0;
  spotBias: f64 = 0;
  /** For a spot with a smooth edge. */
  spotExponent: f64 = 0;
  isFocused: bool = false;
  /** The two sides of the parallelogram that it is spread over, or 0. */
  patch: usize = 0;
  isShadowless: bool = false;
  /** It has a reach, a range or an axis. */
  varies: bool = false;
  isDirectional: bool = false;
  number: i32 = 0;
  next: Light | null = null;

  @inline get place(): Vec3 {
    return vec3In(this, offsetof<Light>('x'));
  }

  @inline get axis(): Vec3 {
    return vec3In(this, offsetof<Light>('axisX'));
  }

  /** Points a ray at the light and ends it there. Returns the light at the ray's origin, before shadows. */
  @inline aim(ray: Ray): v128 {
    if (this.isDirectional) {
      ray.direction.copy(this.place);
      ray.tMax = FARTHEST_HIT;
      return this.color;
    }
    const x = this.x - ray.originX;
    const y = this.y - ray.originY;
    const z = this.z - ray.originZ;
    const distanceSquared = x * x + y * y + z * z + TINY;
    const nearness = inverseRoot(distanceSquared);
    ray.direction.set(x * nearness, y * nearness, z * nearness);
    ray.tMax = distanceSquared * nearness;
    return this.varies ? scaled(this.color, this.strengthAlong(ray)) : this.color;
  }

  /** By the formulas of glTF's punctual lights, but for a focused spot. */
  private strengthAlong(ray: Ray): f64 {
    const distanceSquared = ray.tMax * ray.tMax;
    let strength = this.reach < 0 ? 1 : (this.reach * this.reach) / distanceSquared;
    if (this.range > 0) {
      const shareSquared = distanceSquared / (this.range * this.range);
      strength *= saturate(1 - shareSquared * shareSquared);
    }
    if (this.spotGain === 0) return strength;
    const cosine = -this.axis.dot(ray.direction);
    const inCone = saturate(cosine * this.spotGain + this.spotBias);
    if (!this.isFocused) return strength * inCone * inCone;
    return cosine > 0 ? strength * smoothstep(inCone) * cosine ** this.spotExponent : 0;
  }
}

/** `x`, `y` and `z` are a unit vector towards the light. */
export function addDirectionalLight(
  red: f32,
  green: f32,
  blue: f32,
  x: f64,
  y: f64,
  z: f64,
  radius: f64,
): void {
  addLight(rgb(red, green, blue), x, y, z, radius).isDirectional = true;
}

export function addPointLight(
  red: f32,
  green: f32,
  blue: f32,
  x: f64,
  y: f64,
  z: f64,
  radius: f64,
  reach: f64,
  range: f64,
): void {
  const light = addLight(rgb(red, green, blue), x, y, z, radius);
  light.reach = reach;
  light.range = range;
  light.varies = reach >= 0 || range > 0;
}

/** Narrows the point light that was added last to a cone round a unit axis. */
export function makeSpot(x: f64, y: f64, z: f64, innerCosine: f64, outerCosine: f64): void {
  const light = changetype<Light>(world.lights);
  light.axis.set(x, y, z);
  light.spotGain = 1 / greater(SHARPEST_EDGE, innerCosine - outerCosine);
  light.spotBias = -outerCosine * light.spotGain;
  light.varies = true;
}

/** Gives the spot that was added last a smooth edge, and a power of the cosine. */
export function focusSpot(exponent: f64): void {
  const light = changetype<Light>(world.lights);
  light.isFocused = true;
  light.spotExponent = exponent;
}

/** Spreads the point light that was added last over a parallelogram. `sides` holds two vectors. */
export function spreadLight(sides: usize): void {
  changetype<Light>(world.lights).patch = keep(sides, 2 * offsetof<Vec3>());
}

/** Of the light that was added last. */
export function makeShadowless(): void {
  changetype<Light>(world.lights).isShadowless = true;
}

export function scaleLights(factor: f64): void {
  let light = world.lights;
  while (light !== null) {
    light.color = scaled(light.color, factor);
    light = light.next;
  }
}

function addLight(color: v128, x: f64, y: f64, z: f64, radius: f64): Light {
  const light = create<Light>();
  light.color = color;
  light.place.set(x, y, z);
  light.radius = radius;
  light.number = world.lightCount++;
  light.next = world.lights;
  world.lights = light;
  return light;
}
