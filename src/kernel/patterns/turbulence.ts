import { Vec3, vec3, vec3At, vec3In } from '../math/vec3';
import { create } from '../memory/arena';
import { FractalNoise } from '../textures/fractal-noise';
import { Fold, Noise } from './noise';

/** See `Turbulence` in the scene model. */
@unmanaged
export class Turbulence extends FractalNoise {
  amountX: f64 = 0;
  amountY: f64 = 0;
  amountZ: f64 = 0;
  noise!: Noise;

  @inline get amount(): Vec3 {
    return vec3In(this, offsetof<Turbulence>('amountX'));
  }

  /** Not yet multiplied by the amount. */
  valueAt(point: Vec3): f64 {
    return this.noise.sumAt(point, 1, this.octaves, <f32>this.gain, this.lacunarity, Fold.Turbulent);
  }

  displace(point: Vec3): Vec3 {
    const sums = this.channelSumsAt(point);
    return vec3(
      point.x + this.amountX * f32x4.extract_lane(sums, 0),
      point.y + this.amountY * f32x4.extract_lane(sums, 1),
      point.z + this.amountZ * f32x4.extract_lane(sums, 2),
    );
  }
}

export function createTurbulence(noise: usize, amount: usize, octaves: i32, omega: f64, lambda: f64): usize {
  const turbulence = create<Turbulence>();
  turbulence.noise = changetype<Noise>(noise);
  turbulence.lattice = turbulence.noise.lattice;
  turbulence.amount.copy(vec3At(amount, 0));
  turbulence.octaves = octaves;
  turbulence.gain = omega;
  turbulence.lacunarity = lambda;
  return changetype<usize>(turbulence);
}
