import { FormatError } from '../../runtime/errors';
import { type Integers, integers, type Reals, reals } from '../../scene/polygons/number-list';
import type { TextScanner } from '../text-scanner';
import { readWholeWord } from './numbers';
import type { Element, Header, NumberType, Property } from './ply-header';

/** All the values of one property. */
export interface Column {
  type: NumberType;
  values: Reals;
  /** Of a list: where each item's values start, and then where the last one's end. */
  starts: Integers;
}

/** Says what is wrong with a value, if anything is. */
export type Check = (value: number) => string | undefined;

/** How to check a property that is wanted. Any other is passed over. */
export type Wanted = (element: Element, property: Property) => Check | undefined;

/** The numbers after the header, as text or as bytes. */
interface Source {
  next(type: NumberType): number;
  /** Blames the number that was read last. */
  fail(problem: string): never;
}

class TextSource implements Source {
  private start = 0;

  constructor(private readonly scanner: TextScanner) {}

  next(): number {
    const { scanner } = this;
    scanner.hasMore();
    this.start = scanner.offset;
    return readWholeWord(scanner);
  }

  fail(problem: string): never {
    this.scanner.fail(problem, this.start);
  }
}

class BinarySource implements Source {
  private offset = 0;

  constructor(
    private readonly view: DataView,
    private readonly isLittleEndian: boolean,
    private readonly fileName: string,
  ) {}

  next(type: NumberType): number {
    const at = this.offset;
    this.offset += type.bytes;
    if (this.offset > this.view.byteLength) this.fail('the PLY file is cut short');
    return type.read(this.view, at, this.isLittleEndian);
  }

  fail(problem: string): never {
    throw new FormatError(`${this.fileName}: ${problem}`);
  }
}

/** Gives the wanted columns by names such as "vertex x". They grow as they are read, so no count is trusted. */
export function readBody(
  bytes: Uint8Array,
  scanner: TextScanner,
  header: Header,
  wanted: Wanted,
): Map<string, Column> {
  const source = header.format === 'ascii' ? new TextSource(scanner) : binarySource(bytes, scanner, header);
  const columns = new Map<string, Column>();
  for (const element of header.elements) {
    const readers = element.properties.map((property) => {
      const check = wanted(element, property);
      const column = { type: property.type, values: reals(), starts: integers() };
      column.starts.push(0);
      if (check) columns.set(`${element.name} ${property.name}`, column);
      return { countType: property.countType, column, check };
    });
    for (let item = 0; item < element.count && readers.length > 0; item++)
      for (const { countType, column, check } of readers) readProperty(source, countType, column, check);
  }
  return columns;
}

function readProperty(
  source: Source,
  countType: NumberType | undefined,
  column: Column,
  check: Check | undefined,
): void {
  const count = countType ? source.next(countType) : 1;
  if (!Number.isInteger(count) || count < 0) source.fail(`expected the length of a list, but found ${count}`);
  for (let i = 0; i < count; i++) {
    const value = source.next(column.type);
    if (!check) continue;
    const problem = check(value);
    if (problem) source.fail(problem);
    column.values.push(value);
  }
  if (check && countType) column.starts.push(column.values.length);
}

function binarySource(bytes: Uint8Array, scanner: TextScanner, { format }: Header): Source {
  // Where the header's lines end in a lone carriage return, a byte of 10 after it is data.
  if (scanner.text(0, scanner.offset).includes('\n')) scanner.takes('\r');
  const body = bytes.subarray(scanner.offset + 1);
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  return new BinarySource(view, format === 'binary_little_endian', scanner.fileName);
}
