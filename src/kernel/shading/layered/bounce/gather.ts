// Rays that fetch the light from round a point.

import { count } from '../../../counters';
import { black, brightestChannel, scaled } from '../../../math/color';
import { acrossAxis } from '../../../math/directions';
import { random } from '../../../math/random';
import { Vec3 } from '../../../math/vec3';
import { borrow, markScratch, releaseScratch } from '../../../memory/scratch';
import { Ray } from '../../../ray';
import { Counter, RayKind } from '../../../shared/kinds';
import { world } from '../../../world';
import { maySpawn } from '../../allowance';
import { Hit } from '../../hit';
import { Path, startPath } from '../path';
import { traceLayered } from '../trace';
import { bounceLight } from './settings';

/** The cosine and sine of the golden angle. */
const TURN_COSINE = -0.7373688780783197;
const TURN_SINE = 0.6754902942615238;

/** Directions that are as likely as their cosine with a normal: a sunflower's seeds, turned at random and lifted. */
@unmanaged
export class Spiral {
  normal!: Vec3;
  share: f64 = 0;
  step: f64 = 0;
  cosine: f64 = 0;
  sine: f64 = 0;

  next(): Vec3 {
    const radius = sqrt(this.share);
    const across = acrossAxis(this.normal, radius * this.cosine, radius * this.sine);
    const direction = across.plusScaled(this.normal, sqrt(abs(1 - this.share)));
    const cosine = this.cosine;
    this.cosine = cosine * TURN_COSINE - this.sine * TURN_SINE;
    this.sine = cosine * TURN_SINE + this.sine * TURN_COSINE;
    this.share += this.step;
    return direction;
  }
}

export function startSpiral(normal: Vec3, rayCount: i32): Spiral {
  const spiral = borrow<Spiral>();
  const angle = <f32>(2 * Math.PI * random());
  spiral.normal = normal;
  spiral.step = 1.0 / rayCount;
  spiral.share = random() * spiral.step;
  spiral.cosine = Mathf.cos(angle);
  spiral.sine = copysign(sqrt(1 - spiral.cosine * spiral.cosine), Math.PI - angle);
  return spiral;
}

/** The light along a ray that is sent out from the end of a path, or from the eye's own hit if that is null. */
export function fetchedLight(ray: Ray, from: Path | null): v128 {
  const bounce = bounceLight();
  const path = startPath(null);
  path.bounces = from === null ? 1 : from.bounces + 1;
  path.depth = from === null ? 4 : from.depth + 1;
  path.level = 1 + (3 * path.bounces) / 2;
  path.weight = (from === null ? <f32>1 : from.weight) * 0.5 * (bounce.feedsAmbient ? 1 : bounce.brightness);
  ray.faceShift = RayKind.Bounce;
  count(Counter.ReflectedRays);
  const light = traceLayered(world.root, ray, path);
  const peak = brightestChannel(light);
  return peak > bounce.brightestRay ? scaled(light, bounce.brightestRay / peak) : light;
}

/** The mean light that a few rays from a hit find. */
export function sampledLight(hit: Hit, normal: Vec3, from: Path | null, rayCount: i32): v128 {
  const spiral = startSpiral(normal, rayCount);
  const mark = markScratch();
  let sum = black();
  for (let index = 0; index < rayCount && maySpawn(); index++) {
    sum = f32x4.add(sum, fetchedLight(hit.spawn(spiral.next()), from));
    releaseScratch(mark);
  }
  return scaled(sum, 1.0 / rayCount);
}
