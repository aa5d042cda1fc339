import { LimitError } from '../../../runtime/errors';
import { MAX_ARRAY_ELEMENTS } from './limits';
import type { Parser } from './parser';
import { type Cell, TOLERANCE, type Value, type ValueArray, valueOfKind } from './values';

/** After the word `array`. */
export function readArray(parser: Parser, readValue: (parser: Parser) => Value): Value {
  const sizes: number[] = [];
  do sizes.push(readSubscript(parser));
  while (parser.word === '[');
  if (sizes.some((size) => !(size >= 1))) parser.fail('an array needs at least one element each way');
  const count = sizes.reduce((a, b) => a * b);
  if (count > MAX_ARRAY_ELEMENTS)
    throw new LimitError(`${parser.place}: an array is past the limit of ${MAX_ARRAY_ELEMENTS} elements`);
  parser.countSteps(count >> 2);

  const cells: ValueArray['cells'] = [];
  const readRow = (dimension: number): void => {
    parser.open();
    for (let i = 0; i < sizes[dimension]; i++) {
      if (dimension + 1 < sizes.length) readRow(dimension + 1);
      else cells.push({ value: readValue(parser) });
      parser.comma();
    }
    parser.close();
  };
  if (parser.word === '{') readRow(0);
  else cells.length = count;
  return { kind: 'array', value: { sizes, cells } };
}

/** Reads the subscripts that follow an array's name. */
export function readElement(parser: Parser, { sizes, cells }: ValueArray): Cell {
  let index = 0;
  for (const size of sizes) {
    const subscript = readSubscript(parser);
    if (!(subscript >= 0 && subscript < size))
      parser.fail(`the subscript ${subscript} is outside 0 to ${size - 1}`);
    index = index * size + subscript;
  }
  cells[index] ??= { value: undefined };
  return cells[index] as Cell;
}

/** Arrays alone can be changed, so assigning one copies it. */
export function copyOf(parser: Parser, value: Value): Value {
  const array = valueOfKind(value, 'array');
  if (!array) return value;
  parser.countSteps(array.cells.length >> 1);
  const cells = array.cells.map((cell) => {
    // Memory is checked as the copy grows.
    parser.countSteps(1);
    return cell?.value === undefined ? undefined : { value: copyOf(parser, cell.value) };
  });
  return { kind: 'array', value: { sizes: array.sizes, cells } };
}

function readSubscript(parser: Parser): number {
  parser.expect('[');
  const subscript = Math.floor(parser.float() + TOLERANCE);
  parser.expect(']');
  return subscript;
}
