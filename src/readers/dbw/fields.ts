import type { Rgb, Vec3 } from '../../scene/vector';
import { Alike } from '../alike';
import type { TextScanner } from '../text-scanner';
import type { Surface } from './script';

const LARGEST_INTEGER = 32767;

/** What follows a shape's texture number. */
const SURFACE_FIELDS = [
  'fuzz',
  'mirror weight',
  'refractive index',
  ...['transparency', 'ambient colour', 'diffuse colour'].flatMap((name) => [name, name, name]),
];

/** Reads the numbers of one command after another, naming the command in any error. */
export class Fields {
  private readonly surfaces = new Alike(surfaceOf);
  private commandName = '';
  private commandOffset = 0;
  private values?: number[];

  constructor(private readonly scanner: TextScanner) {}

  /** Where the next number stands. */
  get offset(): number {
    this.scanner.hasMore();
    return this.scanner.offset;
  }

  /** The command's numbers are added to `values`. */
  begin(commandName: string, commandOffset: number, values?: number[]): void {
    this.commandName = commandName;
    this.commandOffset = commandOffset;
    this.values = values;
  }

  real(name: string): number {
    return this.keep(this.scanner.number(this.describe(name)));
  }

  checked(name: string, demand: string, isAllowed: (value: number) => boolean): number {
    return this.keep(this.scanner.checkedNumber(this.describe(name), demand, isAllowed));
  }

  nonZero(name: string): number {
    return this.checked(name, 'other than 0', (value) => value !== 0);
  }

  integer(name: string, least = -LARGEST_INTEGER, most = LARGEST_INTEGER): number {
    return this.keep(this.scanner.integer(this.describe(name), least, most));
  }

  vector(name: string): Vec3 {
    return [this.real(name), this.real(name), this.real(name)];
  }

  color(): Rgb {
    return colorAt(this.vector('colour'), 0);
  }

  surface(): Surface {
    const values = [this.integer('texture number')];
    for (const name of SURFACE_FIELDS) values.push(this.real(name));
    return this.surfaces.of(values);
  }

  /** Numbers that mean nothing may as well be left out. */
  skipUnused(count: number): void {
    for (let i = 0; i < count && this.scanner.atNumber(); i++)
      this.scanner.number(this.describe('unused number'));
  }

  fail(problem: string): never {
    this.scanner.fail(problem, this.commandOffset);
  }

  private keep(value: number): number {
    this.values?.push(value);
    return value;
  }

  private describe(name: string): string {
    return `the ${name} of ${this.commandName}`;
  }
}

/** Colours are written blue first. */
function colorAt(values: readonly number[], start: number): Rgb {
  return [values[start + 2], values[start + 1], values[start]];
}

function surfaceOf(values: readonly number[]): Surface {
  const [texture, fuzz, mirror, index] = values;
  const [transparency, ambient, diffuse] = [colorAt(values, 4), colorAt(values, 7), colorAt(values, 10)];
  return { texture, fuzz, mirror, index, transparency, ambient, diffuse };
}
