import { white } from '../../math/color';
import { decay } from '../../math/decay';
import { Vec3, vec3, vec3At } from '../../math/vec3';
import { create } from '../../memory/arena';
import { Ray } from '../../ray';
import { FractalNoise } from '../../textures/fractal-noise';
import { mediaSettings, NEGLIGIBLE } from './settings';

/** Past this optical depth, nothing is left. */
const MOST_DEPTH: f32 = 10;

enum FogKind {
  Even,
  Mist,
  Deck,
}

/** See `Fog` in the scene model. */
@unmanaged
export class Fog {
  color: v128 = f32x4.splat(0);
  halfDistance: v128 = f32x4.splat(0);
  kind: FogKind = FogKind.Even;
  next: Fog | null = null;
}

@unmanaged
class Mist extends Fog {
  level: f64 = 0;
  height: f64 = 0;

  thicknessAlong(ray: Ray, length: f64): f64 {
    const rise = (ray.directionZ * length) / this.height;
    const exponent = this.level - ray.originZ / this.height;
    if (abs(rise) <= NEGLIGIBLE) return length * Math.exp(exponent);
    return (length * (Math.exp(exponent) - Math.exp(exponent - rise))) / rise;
  }
}

@unmanaged
class Deck extends Fog {
  altitude: f64 = 0;
  base: f64 = 0;
  amount: f64 = 0;
  frequencyX: f64 = 0;
  frequencyY: f64 = 0;
  frequencyZ: f64 = 0;
  noise!: FractalNoise;

  thicknessAlong(ray: Ray, length: f64): f64 {
    const t = (this.altitude - ray.originZ) / ray.directionZ;
    if (abs(ray.directionZ) < NEGLIGIBLE || t < NEGLIGIBLE || t > length) return 0;
    const density = this.base + this.amount * this.noise.absoluteSumAt(this.stretched(ray.at(t)));
    return density < NEGLIGIBLE ? 0 : (length - t) * density;
  }

  private stretched(point: Vec3): Vec3 {
    return vec3(point.x * this.frequencyX, point.y * this.frequencyY, point.z * this.frequencyZ);
  }
}

/** What is seen of a colour that lies `length` along a ray. */
export function throughFogs(color: v128, ray: Ray, length: f64): v128 {
  let fog = mediaSettings().fogs;
  while (fog !== null) {
    const left = sharesLeft(thicknessOf(fog, ray, length), fog.halfDistance);
    color = f32x4.add(fog.color, f32x4.mul(left, f32x4.sub(color, fog.color)));
    fog = fog.next;
  }
  return color;
}

/** The density, summed along the ray. */
function thicknessOf(fog: Fog, ray: Ray, length: f64): f64 {
  if (fog.kind === FogKind.Even) return length;
  if (fog.kind === FogKind.Mist) return changetype<Mist>(fog).thicknessAlong(ray, length);
  return changetype<Deck>(fog).thicknessAlong(ray, length);
}

function sharesLeft(thickness: f64, halfDistance: v128): v128 {
  if (thickness === 0) return white();
  const depth = f32x4.div(f32x4.splat(<f32>(thickness * Math.LN2)), halfDistance);
  const isClear = f32x4.ge(halfDistance, f32x4.splat(<f32>NEGLIGIBLE));
  return v128.and(decay(depth), v128.and(isClear, f32x4.lt(depth, f32x4.splat(MOST_DEPTH))));
}

/** `colors` holds the colour and the half distances. */
function prependFog<T extends Fog>(kind: FogKind, colors: usize): T {
  const fog = create<T>();
  fog.kind = kind;
  fog.color = vec3At(colors, 0).toFloats();
  fog.halfDistance = vec3At(colors, 1).toFloats();
  fog.next = mediaSettings().fogs;
  mediaSettings().fogs = fog;
  mediaSettings().hasFog = true;
  return fog;
}

export function prependEvenFog(colors: usize): void {
  prependFog<Fog>(FogKind.Even, colors);
}

export function prependMist(colors: usize, level: f64, height: f64): void {
  const mist = prependFog<Mist>(FogKind.Mist, colors);
  mist.level = level;
  mist.height = height;
}

export function prependDeck(
  colors: usize,
  altitude: f64,
  base: f64,
  amount: f64,
  frequencyX: f64,
  frequencyY: f64,
  frequencyZ: f64,
  noise: usize,
): void {
  const deck = prependFog<Deck>(FogKind.Deck, colors);
  deck.altitude = altitude;
  deck.base = base;
  deck.amount = amount;
  deck.frequencyX = frequencyX;
  deck.frequencyY = frequencyY;
  deck.frequencyZ = frequencyZ;
  deck.noise = changetype<FractalNoise>(noise);
}
