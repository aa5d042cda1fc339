import { rgb, scaled } from '../math/color';
import { inverseRoot } from '../math/scalar';
import { Vec3, vec3In } from '../math/vec3';
import { create } from '../memory/arena';
import { FARTHEST_HIT, Ray } from '../ray';
import { world } from '../world';

/** Keeps the distance of a point that lies exactly on a light above 0. */
const TINY = 1e-30;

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
  isDirectional: bool = false;
  number: i32 = 0;
  next: Light | null = null;

  @inline get place(): Vec3 {
    return vec3In(this, offsetof<Light>('x'));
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
    return this.reach < 0 ? this.color : scaled(this.color, (this.reach * this.reach) / distanceSquared);
  }
}

/** `x`, `y` and `z` are a unit vector towards the light. */
export function addDirectionalLight(red: f32, green: f32, blue: f32, x: f64, y: f64, z: f64): void {
  addLight(rgb(red, green, blue), x, y, z).isDirectional = true;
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
): void {
  const light = addLight(rgb(red, green, blue), x, y, z);
  light.radius = radius;
  light.reach = reach;
}

function addLight(color: v128, x: f64, y: f64, z: f64): Light {
  const light = create<Light>();
  light.color = color;
  light.place.set(x, y, z);
  light.number = world.lightCount++;
  light.next = world.lights;
  world.lights = light;
  return light;
}
