// Turns the text of an option's value into data, or says what was expected.
import { InvalidArgumentError } from 'commander';
import type { LineRange } from '../../api/screens';
import type { Rgb, Size } from '../../index';

function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`);
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    return value >= least && value <= most ? value : expected(`a whole number from ${least} to ${most}`);
  };
}

export function realNumber(demand: string, isAllowed: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    return Number.isFinite(value) && isAllowed(value) ? value : expected(demand);
  };
}

export function parseSize(text: string): Size {
  const [, width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.map(Number) ?? [];
  return width > 0 && height > 0 ? { width, height } : expected('a width and a height, such as 320x256');
}

export function parseLines(text: string): LineRange {
  const [, first, end] = /^(\d+):(\d+)$/.exec(text)?.map(Number) ?? [];
  return first < end
    ? { first, end }
    : expected('a first line and a later one to stop before, such as 0:100');
}

export function parseOrbit(text: string): { yaw: number; pitch: number } {
  const angles = text.split(',').map(realNumber('two angles in degrees, such as 30,20', () => true));
  const [yaw, pitch = 0] = angles;
  return angles.length <= 2 && Math.abs(pitch) <= 90
    ? { yaw, pitch }
    : expected('a yaw, and a pitch from -90 to 90');
}

const NAMED_COLORS = new Map([
  ['black', '000'],
  ['white', 'fff'],
  ['grey', '888'],
  ['gray', '888'],
]);

/** As bytes. Three hex digits are an Amiga's 12-bit colour. */
export function parseColor(text: string): Rgb {
  const digits = NAMED_COLORS.get(text.toLowerCase()) ?? text.replace(/^(#|\$|0x)/i, '');
  if (!/^([\da-f]{3}){1,2}$/i.test(digits))
    expected('a colour in hex, such as f80 or ff8800, or black or white');
  const [red, green, blue] = Buffer.from(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 'hex');
  return [red, green, blue];
}

const parseRegister = wholeNumber(0, 255);

/** Such as `1=f80,2=fff`. The option may be repeated. */
export function parseLocks(text: string, earlier?: Map<number, Rgb>): Map<number, Rgb> {
  const locks = text.split(',').map((lock): [number, Rgb] => {
    const [register, color = expected('a register and its colour, such as 1=f80')] = lock.split('=');
    return [parseRegister(register), parseColor(color)];
  });
  return new Map([...(earlier ?? []), ...locks]);
}

/** Such as `1,17-19`. The option may be repeated. */
export function parseRegisters(text: string, earlier: number[] = []): number[] {
  const registers = text.split(',').flatMap((run) => {
    const [first, last = first, surplus] = run.split('-').map(parseRegister);
    if (last < first || surplus !== undefined) expected('registers or ranges of them, such as 1,17-19');
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
  return [...earlier, ...registers];
}

/** For an option that may be repeated. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export function parseDefinitions(text: string, earlier?: string[]): string[] {
  return /^[A-Za-z_]\w*(\([^)]*\))?(=|$)/.test(text)
    ? collect(text, earlier)
    : expected('NAME or NAME=VALUE');
}
