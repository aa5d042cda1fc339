import { rgb, scaled } from '../math/color';
import { Vec3, vec3In } from '../math/vec3';
import { create } from '../memory/arena';
import { borrow } from '../memory/scratch';
import { world } from '../world';

/** Stands in for the distance of a point that lies exactly on a light. */
const SHORTEST_DISTANCE = 0.01;

/** A light as one point sees it, before shadows. */
@unmanaged
export class Incidence {
  color: v128 = f32x4.splat(0);
  distance: f64 = 0;
  /** Towards the light. */
  direction!: Vec3;
}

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

  @inline incidenceAt(point: Vec3): Incidence {
    const incidence = borrow<Incidence>();
    incidence.color = this.color;
    if (this.isDirectional) {
      incidence.direction = this.place;
      incidence.distance = Infinity;
      return incidence;
    }
    const offset = this.place.minus(point);
    const length = offset.length();
    incidence.distance = length > 0 ? length : SHORTEST_DISTANCE;
    const nearness = 1 / incidence.distance;
    incidence.direction = offset.times(nearness);
    if (this.reach >= 0) incidence.color = scaled(this.color, this.reach * nearness * this.reach * nearness);
    return incidence;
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
