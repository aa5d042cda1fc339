import { integers, reals } from '../../scene/polygons/number-list';
import { type Attribute, NONE } from '../../scene/polygons/polygon-mesh';
import type { TextScanner } from '../text-scanner';

/** One of an OBJ file's three lists, and the corners that pick from it. */
export class Pool {
  readonly values = reals();
  readonly indices = integers();
  private highest = NONE;
  private highestOffset = 0;

  constructor(
    private readonly what: string,
    private readonly size: number,
  ) {}

  /** A negative number counts back from the elements read so far. A positive one may look ahead. */
  readIndex(scanner: TextScanner): void {
    const start = scanner.offset;
    const number = scanner.number(this.what);
    const index = number < 0 ? this.values.length / this.size + number : number - 1;
    if (!Number.isInteger(index) || index < 0) this.outOfRange(scanner, start);
    if (index > this.highest) {
      this.highest = index;
      this.highestOffset = start;
    }
    this.indices.push(index);
  }

  finish(scanner: TextScanner): Attribute {
    if (this.highest * this.size >= this.values.length) this.outOfRange(scanner, this.highestOffset);
    return { values: this.values.toArray(), indices: this.indices.toArray() };
  }

  /** Some exporters go on writing the numbers of a list that they leave out. */
  finishIfUsed(scanner: TextScanner): Attribute | undefined {
    return this.highest === NONE || this.values.length === 0 ? undefined : this.finish(scanner);
  }

  private outOfRange(scanner: TextScanner, offset: number): never {
    scanner.expected(`${this.what} from 1 to ${this.values.length / this.size}`, offset);
  }
}
