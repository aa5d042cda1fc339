// A two-pass assembler for the boot disk's viewer, so that a build needs nothing but Node.
// A line is `label:`, `NAME equ value`, an indented instruction or `dc.b`. An expression is a sum of terms.
import { ascii, bytes, wordArray } from '../../src/formats/fields';
import { encodeInstruction } from './instructions';
import type { Context } from './operands';

export function assemble(source: string): Uint8Array {
  const symbols = new Map<string, number>();
  // No instruction's length depends on a value, so the first pass finds every label.
  runPass(source, symbols, false);
  return runPass(source, symbols, true);
}

function runPass(source: string, symbols: Map<string, number>, isFinal: boolean): Uint8Array {
  const define = (name: string, value: number): void => {
    if (!isFinal && symbols.has(name)) throw new Error(`${name} is defined twice`);
    symbols.set(name, value);
  };
  const termValue = (term: string): number => {
    const value = /^[$\d]/.test(term) ? Number(term.replace('$', '0x')) : (symbols.get(term) ?? Number.NaN);
    if (isFinal && Number.isNaN(value)) throw new Error(`${term} is not defined`);
    return value;
  };
  const context: Context = {
    address: 0,
    evaluate: (expression) =>
      expression
        .split(/(?=[+-])/)
        .reduce((sum, term) => sum + (term[0] === '-' ? -1 : 1) * termValue(term.replace(/^[+-]/, '')), 0),
    field(value, bits, least = -(2 ** (bits - 1)), most = 2 ** bits - 1) {
      if (isFinal && (value < least || value > most))
        throw new Error(`${value} does not fit in ${bits} bits`);
      return value & (2 ** bits - 1);
    },
  };

  const pieces: Uint8Array[] = [];
  for (const [index, line] of source.split(/\r?\n/).entries()) {
    try {
      const [name, mnemonic, operands] = line.replace(/\s*(;.*)?$/, '').split(/\s+/);
      if (mnemonic === 'equ') define(name, context.evaluate(operands));
      else if (name) define(name.replace(/:$/, ''), context.address);
      if (!mnemonic || mnemonic === 'equ') continue;
      const piece = encodeStatement(mnemonic, operands?.split(',') ?? [], context);
      pieces.push(piece);
      context.address += piece.length;
    } catch (error) {
      throw new Error(`line ${index + 1}: ${(error as Error).message}`);
    }
  }
  return Buffer.concat(pieces);
}

function encodeStatement(mnemonic: string, operands: string[], context: Context): Uint8Array {
  if (mnemonic !== 'dc.b') return wordArray(encodeInstruction(mnemonic, operands, context));
  const data = Buffer.concat(
    operands.map((item) =>
      item.startsWith("'") ? ascii(item.slice(1, -1)) : bytes(context.field(context.evaluate(item), 8)),
    ),
  );
  if (data.length % 2 !== 0) throw new Error('what follows these bytes would be at an odd address');
  return data;
}
