// The makings of item tables.

import { length, type Rgb, unit, type Vec3 } from '../../../scene/vector';
import type { Parser } from './parser';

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

export function rgbInto<Key extends string>(key: Key): Setter<Key, Rgb> {
  return setting(key, readRgb);
}

export function flagInto<Key extends string>(key: Key): Setter<Key, boolean> {
  return setting(key, (parser) => parser.flag());
}

/** An item whose keyword alone says what a property is. */
export function choosing<Target extends object>(
  choice: NoInfer<Partial<Target>>,
): (parser: Parser, target: Target) => void {
  return (_, target) => void Object.assign(target, choice);
}

/** An item that acts on one part of its target. */
export function inPart<Key extends string, Part>(
  key: Key,
  item: (parser: Parser, part: Part) => void,
): (parser: Parser, target: Record<Key, NoInfer<Part>>) => void {
  return (parser, target) => item(parser, target[key]);
}

/** An item whose block is named, and not drawn. */
export function leavingOut(feature: string): (parser: Parser) => void {
  return (parser) => {
    parser.leaveOut(feature);
    parser.skipBlock();
  };
}

export function passNumber(parser: Parser): void {
  parser.float();
}

/** A whole number. */
export function readWithin(parser: Parser, name: string, least: number, most: number): number {
  const value = parser.integer();
  return value >= least && value <= most ? value : parser.fail(`${name} must be from ${least} to ${most}`);
}

export function readRgb(parser: Parser): Rgb {
  const [red, green, blue] = parser.color();
  return [red, green, blue];
}

export function readPair(parser: Parser): readonly [number, number] {
  return parser.numbers(2) as [number, number];
}

export function readDirection(parser: Parser): Vec3 {
  const vector = parser.vector();
  return length(vector) > 0 ? unit(vector) : parser.fail('this direction has no length');
}
