import { DEFAULT_MATERIAL, type Material } from '../../scene/material';
import { BLACK, grey, scale } from '../../scene/vector';
import { Alike } from '../alike';
import type { TextScanner } from '../text-scanner';

const FIELDS = ['red', 'green', 'blue', 'Kd', 'Ks', 'shine', 'transmittance', 'index of refraction'];

/** Reads `f` entities. Equal ones share a material. */
export class FillParser {
  private readonly materials = new Alike(materialOf);

  constructor(private readonly scanner: TextScanner) {}

  parse(start: number): Material {
    const { scanner } = this;
    const values = FIELDS.map((field, count) => {
      if (scanner.atNumber()) return scanner.number('a number');
      return scanner.fail(`expected 8 numbers after 'f', but found ${count}: the ${field} is missing`, start);
    });
    return this.materials.of(values);
  }
}

function materialOf([
  red,
  green,
  blue,
  diffuse,
  specular,
  shininess,
  transmittance,
  index,
]: readonly number[]): Material {
  const transmission = transmittance > 0 ? grey(transmittance) : BLACK;
  return {
    ...DEFAULT_MATERIAL,
    diffuse: scale([red, green, blue], diffuse),
    highlight: specular,
    shininess: Math.max(0, shininess),
    reflection: specular,
    transmission,
    shadowTransmission: transmission,
    // Generators write 0 where they mean no bending.
    refractiveIndex: index > 0 ? index : 1,
  };
}
