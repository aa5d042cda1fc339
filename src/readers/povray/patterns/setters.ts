import { length, unit, type Vec3 } from '../../../scene/vector';
import type { Parser } from '../language/parser';

type Setter<Key extends string, Value> = (parser: Parser, target: { [K in Key]?: Value }) => void;

/** An item that fills one property with what `read` gives. */
export function setting<Key extends string, Value>(
  key: Key,
  read: (parser: Parser) => Value,
): Setter<Key, Value> {
  return (parser, target) => {
    target[key] = read(parser);
  };
}

export function floatInto<Key extends string>(key: Key): Setter<Key, number> {
  return setting(key, (parser) => parser.float());
}

export function vectorInto<Key extends string>(key: Key): Setter<Key, Vec3> {
  return setting(key, (parser) => parser.vector());
}

export function readPair(parser: Parser): readonly [number, number] {
  return parser.numbers(2) as [number, number];
}

export function readDirection(parser: Parser): Vec3 {
  const vector = parser.vector();
  return length(vector) > 0 ? unit(vector) : parser.fail('this direction has no length');
}
