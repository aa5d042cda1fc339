import { isBlack, scaled } from '../../math/color';
import { cosinePower, greater, inverseRoot, saturate } from '../../math/scalar';
import { Vec3, vec3At } from '../../math/vec3';
import { create } from '../../memory/arena';
import { tintOf } from '../../patterns/tint';

/** See `Finish` in the scene model. */
@unmanaged
export class Finish {
  ambient: v128 = f32x4.splat(0);
  emission: v128 = f32x4.splat(0);
  leastReflection: v128 = f32x4.splat(0);
  mostReflection: v128 = f32x4.splat(0);
  /** These two are for lamps; times `bounceGain`, for bounce light. */
  diffuse: f32 = 0;
  backDiffuse: f32 = 0;
  bounceGain: f32 = 0;
  brilliance: f32 = 0;
  graininess: f32 = 0;
  phong: f32 = 0;
  phongPower: f32 = 0;
  specular: f32 = 0;
  specularPower: f32 = 0;
  metallic: f32 = 0;
  film: f32 = 0;
  filmThickness: f32 = 0;
  filmTurbulence: f32 = 0;
  reflectionFalloff: f32 = 0;
  reflectionPower: f32 = 0;
  reflectionMetallic: f32 = 0;
  isFresnel: bool = false;
  conservesEnergy: bool = false;
  hasHighlights: bool = false;
  reflects: bool = false;

  @inline get answersLamps(): bool {
    return this.diffuse !== 0 || this.hasHighlights || this.backDiffuse !== 0;
  }

  /** It reflects the same share from every side. */
  get reflectsEvenly(): bool {
    const isConstant = isBlack(f32x4.sub(this.mostReflection, this.leastReflection));
    return isConstant && this.reflectionMetallic === 0;
  }

  /** Both highlights together. `cosine` is between the normal and the light. */
  @inline highlight(incoming: Vec3, normal: Vec3, mirrored: Vec3, toLight: Vec3, cosine: f64): f32 {
    let sum: f32 = 0;
    if (this.phong > 0) {
      const alignment = <f32>mirrored.dot(toLight);
      if (alignment > 0) sum = this.phong * cosinePower(alignment, this.phongPower);
    }
    if (this.specular > 0) {
      const alignment = <f32>((cosine - normal.dot(incoming)) * inverseRoot(2 - 2 * incoming.dot(toLight)));
      if (alignment > 0) sum += this.specular * cosinePower(alignment, this.specularPower);
    }
    return sum;
  }

  /** `cosine` is between the normal and the way back along the ray; `indexRatio` is the new index over the old. */
  reflectionAt(cosine: f64, indexRatio: f64, pigment: v128): v128 {
    const span = f32x4.sub(this.mostReflection, this.leastReflection);
    let share = this.leastReflection;
    if (!isBlack(span)) {
      const toward = this.isFresnel ? fresnel(cosine, indexRatio) : this.grazing(cosine);
      share = f32x4.add(share, scaled(span, toward));
    }
    if (this.reflectionMetallic === 0) return share;
    return f32x4.mul(share, metalTint(pigment, this.reflectionMetallic, cosine));
  }

  private grazing(cosine: f64): f64 {
    const slant = greater<f64>(0, 1 - cosine);
    return this.reflectionFalloff === 1 ? slant : cosinePower(<f32>slant, this.reflectionFalloff);
  }
}

/** The share that a dielectric reflects (Cook and Torrance, 1982). */
function fresnel(cosine: f64, indexRatio: f64): f64 {
  const square = indexRatio * indexRatio + cosine * cosine - 1;
  if (square <= 0) return 1;
  const sum = sqrt(square) + cosine;
  const difference = sqrt(square) - cosine;
  const across = difference / sum;
  const along = (cosine * sum - 1) / (cosine * difference + 1);
  return saturate(0.5 * across * across * (1 + along * along));
}

/** A metal gives light its own colour, but less so at a glancing angle. The curve is POV-Ray's fit to Fresnel's. */
export function metalTint(pigment: v128, metallic: f32, cosine: f64): v128 {
  const pastEdge = Mathf.acos(<f32>(2 * saturate(0.5 + cosine / 2) - 1)) * (2 / Mathf.PI) - 1.12;
  const whiteness = saturate(0.014567225 / (pastEdge * pastEdge) - 0.011612903);
  return tintOf(pigment, metallic * (1 - whiteness));
}

export function createFinish(
  diffuse: f32,
  backDiffuse: f32,
  diffuseGain: f32,
  brilliance: f32,
  graininess: f32,
  conservesEnergy: bool,
): usize {
  const finish = create<Finish>();
  finish.diffuse = diffuse * diffuseGain;
  finish.backDiffuse = backDiffuse * diffuseGain;
  finish.bounceGain = 1 / diffuseGain;
  finish.brilliance = brilliance;
  finish.graininess = graininess;
  finish.conservesEnergy = conservesEnergy;
  return changetype<usize>(finish);
}

/** `colors` holds ambient, emission, and the least and the most reflection. */
export function setFinishColors(address: usize, colors: usize): void {
  const finish = changetype<Finish>(address);
  finish.ambient = vec3At(colors, 0).toFloats();
  finish.emission = vec3At(colors, 1).toFloats();
  finish.leastReflection = vec3At(colors, 2).toFloats();
  finish.mostReflection = vec3At(colors, 3).toFloats();
  finish.reflects = !isBlack(finish.leastReflection) || !isBlack(finish.mostReflection);
}

export function setHighlights(
  address: usize,
  phong: f32,
  phongPower: f32,
  specular: f32,
  specularPower: f32,
  metallic: f32,
): void {
  const finish = changetype<Finish>(address);
  finish.phong = phong;
  finish.phongPower = phongPower;
  finish.specular = specular;
  finish.specularPower = specularPower;
  finish.metallic = metallic;
  finish.hasHighlights = phong > 0 || specular > 0;
}

export function setReflectionCurve(
  address: usize,
  falloff: f32,
  isFresnel: bool,
  power: f32,
  metallic: f32,
): void {
  const finish = changetype<Finish>(address);
  finish.reflectionFalloff = falloff;
  finish.isFresnel = isFresnel;
  finish.reflectionPower = power;
  finish.reflectionMetallic = metallic;
}

export function setFilm(address: usize, amount: f32, thickness: f32, turbulence: f32): void {
  const finish = changetype<Finish>(address);
  finish.film = amount;
  finish.filmThickness = thickness;
  finish.filmTurbulence = turbulence;
}
