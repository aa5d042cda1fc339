import { DEFAULT_MATERIAL, type Material } from '../../scene/material';
import { BLACK, grey, scale } from '../../scene/vector';
import type { TextScanner } from '../text-scanner';

const FIELDS = ['red', 'green', 'blue', 'Kd', 'Ks', 'shine', 'transmittance', 'index of refraction'];
const MOST_REMEMBERED = 65536;

/** Reads `f` entities. Generators often repeat a few of them before every shape, so equal ones share a material. */
export class FillParser {
  private readonly remembered = new Map<number, { values: number[]; material: Material }>();

  constructor(private readonly scanner: TextScanner) {}

  parse(start: number): Material {
    const { scanner, remembered } = this;
    const values = FIELDS.map((field, count) => {
      if (scanner.atNumber()) return scanner.number('a number');
      return scanner.fail(`expected 8 numbers after 'f', but found ${count}: the ${field} is missing`, start);
    });
    const hash = values.reduce((sum, value) => sum * Math.PI + value);
    const known = remembered.get(hash);
    if (known?.values.every((value, i) => value === values[i])) return known.material;
    const material = materialOf(values);
    if (remembered.size < MOST_REMEMBERED) remembered.set(hash, { values, material });
    return material;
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
]: number[]): Material {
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
