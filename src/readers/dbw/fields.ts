import type { Rgb, Vec3 } from '../../scene/vector';
import type { TextScanner } from '../text-scanner';
import type { Surface } from './script';

const LARGEST_INTEGER = 32767;

/** Reads the numbers of one command, naming the command in any error, and keeps them. */
export class Fields {
  readonly values: number[] = [];

  constructor(
    private readonly scanner: TextScanner,
    private readonly commandName: string,
    private readonly commandOffset: number,
  ) {}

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

  /** Colours are written blue first. */
  color(name = 'colour'): Rgb {
    const [blue, green, red] = this.vector(name);
    return [red, green, blue];
  }

  surface(): Surface {
    this.scanner.hasMore();
    return {
      offset: this.scanner.offset,
      texture: this.integer('texture number'),
      fuzz: this.real('fuzz'),
      mirror: this.real('mirror weight'),
      index: this.real('refractive index'),
      transparency: this.color('transparency'),
      ambient: this.color('ambient colour'),
      diffuse: this.color('diffuse colour'),
    };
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
    this.values.push(value);
    return value;
  }

  private describe(name: string): string {
    return `the ${name} of ${this.commandName}`;
  }
}
