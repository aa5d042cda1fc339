import type { Material } from '../../scene/material';
import type { Bump, Paint, Pattern, VeinPattern } from '../../scene/texture';
import { BLACK, type Rgb, WHITE } from '../../scene/vector';
import type { TextScanner } from '../text-scanner';
import type { Script, Surface, Veins } from './script';

const MORTAR: Rgb = [0.99, 0.85, 0.8];

/** Once round the colour wheel in 7200 units of height. */
const HUES: Paint = {
  pattern: { kind: 'height', start: 0, range: 7200, repeats: true },
  stops: (
    [
      [1, 0, 0],
      [1, 1, 0],
      [0, 1, 0],
      [0, 1, 1],
      [0, 0, 1],
      [1, 0, 1],
      [1, 0, 0],
    ] as const
  ).map((paint, i) => ({ at: i / 6, paint })),
};

/** Turns surfaces and their texture numbers into materials. */
export class SurfaceConverter {
  /** Of the shape in hand, for an error. */
  offset = 0;
  private readonly materials = new Map<Surface, Material>();

  constructor(
    private readonly script: Script,
    private readonly scanner: TextScanner,
  ) {}

  material(surface: Surface): Material {
    const material = this.materials.get(surface) ?? this.newMaterial(surface);
    this.materials.set(surface, material);
    return material;
  }

  private newMaterial(surface: Surface): Material {
    const { fuzz, mirror, transparency } = surface;
    const bumps = this.textureBumps(surface);
    if (fuzz > 0) bumps.push({ kind: 'fuzz', amount: fuzz / 10 });
    return {
      diffuse: this.paint(surface),
      glow: this.script.ambientFactor >= 0 ? BLACK : surface.ambient,
      highlight: mirror,
      shininess: fuzz === 0 ? 1000 : Math.max(1, 20 / fuzz),
      reflection: mirror,
      transmission: transparency,
      shadowTransmission: transparency.every((channel) => channel >= 0.99) ? WHITE : transparency,
      refractiveIndex: surface.index,
      bumps,
    };
  }

  /** The table entry that the last digit of a surface's texture number picks. */
  definition<Entry>({ texture }: Surface, table: readonly Entry[], letter: string): Entry {
    const number = texture % 10;
    if (number < table.length) return table[number];
    const needed = `${number + 1} '${letter}' ${number === 0 ? 'command' : 'commands'}`;
    this.scanner.fail(
      `expected at least ${needed} to define texture ${texture}, but the scene has ${table.length}`,
      this.offset,
    );
  }

  private textureBumps(surface: Surface): Bump[] {
    const { waves, pebbles } = this.script;
    if (surface.texture === 4) return [{ kind: 'ripples', waves }];
    switch (Math.floor(surface.texture / 10)) {
      case 1:
        return [{ kind: 'ripples', waves: [this.definition(surface, waves, 'w')] }];
      case 9: {
        const { scale, zoom } = this.definition(surface, pebbles, 'p');
        return [{ kind: 'pebbles', waves, amount: scale, frequency: zoom }];
      }
      default:
        return [];
    }
  }

  private paint(surface: Surface): Paint {
    const { script } = this;
    const { texture, diffuse } = surface;
    if (texture === 1) return HUES;
    if (texture === 3) return blend({ kind: 'wave-noise', waves: script.waves }, BLACK, diffuse);
    if (texture === 5)
      return blend({ kind: 'brick', brickSize: [8, 3, 4], jointWidth: 0.5 }, diffuse, MORTAR);
    switch (Math.floor(texture / 10)) {
      case 2:
        return this.veins('sheets', this.definition(surface, script.marbles, 'm'), diffuse);
      case 4:
        return this.veins('rings', this.definition(surface, script.woods, 'd'), diffuse);
      case 5: {
        const { cellSize, color } = this.definition(surface, script.checkers, 'k');
        return blend({ kind: 'checker', cellSize }, diffuse, color);
      }
      case 7: {
        const { color, start, range } = this.definition(surface, script.blends, 'g');
        return blend({ kind: 'height', start, range, repeats: false }, diffuse, color);
      }
      case 8:
        return blend({ kind: 'snow', ...this.definition(surface, script.snows, 'n') }, diffuse, WHITE);
      default:
        return diffuse;
    }
  }

  private veins(shape: VeinPattern['shape'], { color, ...veins }: Veins, diffuse: Rgb): Paint {
    return blend({ kind: 'veins', shape, waves: this.script.waves, ...veins }, diffuse, color);
  }
}

function blend(pattern: Pattern, from: Rgb, to: Rgb): Paint {
  return {
    pattern,
    stops: [
      { at: 0, paint: from },
      { at: 1, paint: to },
    ],
  };
}
