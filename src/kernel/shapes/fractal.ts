// A mountain made by midpoint displacement (Fournier, Fussell and Carpenter, 1982), with wave noise for randomness.

import { Vec3, vec3, vec3At } from '../math/vec3';
import { borrow, markScratch, releaseScratch } from '../memory/scratch';
import { Faces } from '../shared/kinds';
import { Wave, waveVectorNoise } from '../textures/waves';
import { addTriangle } from './triangle';

@unmanaged
class Fractal {
  material: usize = 0;
  faces: Faces = Faces.Both;
  roughness!: Vec3;
  waves: Wave | null = null;

  subdivide(times: i32, a: Vec3, b: Vec3, c: Vec3): void {
    if (times === 0) {
      addTriangle(this.material, this.faces, a, b, c);
      return;
    }
    const mark = markScratch();
    const ab = this.displacedMidpoint(a, b);
    const ac = this.displacedMidpoint(a, c);
    const bc = this.displacedMidpoint(b, c);
    this.subdivide(times - 1, a, ab, ac);
    this.subdivide(times - 1, ac, bc, c);
    this.subdivide(times - 1, ab, b, bc);
    this.subdivide(times - 1, ac, ab, bc);
    releaseScratch(mark);
  }

  displacedMidpoint(from: Vec3, to: Vec3): Vec3 {
    const middle = from.plus(to).times(0.5);
    const noise = waveVectorNoise(this.waves, middle);
    const rise = middle.y === 0 ? 0 : noise.y;
    const push = vec3(noise.x * this.roughness.x, rise * this.roughness.y, noise.z * this.roughness.z);
    return middle.plusScaled(push, from.minus(to).length());
  }
}

/** `corners` is an array of three vectors. */
export function addFractal(
  material: usize,
  faces: Faces,
  corners: usize,
  subdivisions: i32,
  roughnessX: f64,
  roughnessY: f64,
  roughnessZ: f64,
  waves: usize,
): void {
  const mark = markScratch();
  const fractal = borrow<Fractal>();
  fractal.material = material;
  fractal.faces = faces;
  fractal.roughness = vec3(roughnessX, roughnessY, roughnessZ);
  fractal.waves = changetype<Wave | null>(waves);
  fractal.subdivide(subdivisions, vec3At(corners, 0), vec3At(corners, 1), vec3At(corners, 2));
  releaseScratch(mark);
}
