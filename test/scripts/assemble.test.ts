import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { assemble } from '../../scripts/m68k/assemble';
import { packagePath } from '../../src/package-path';
import { gnuAssemble } from '../support/gnu-assembler';

const hex = (bytes) => Buffer.from(bytes).toString('hex');

test("the viewer that ships is what GNU's assembler makes of its source for a 68000", (context) => {
  const source = readFileSync(packagePath('src/formats/adf/viewer.s'), 'utf8');
  expect(hex(readFileSync(packagePath('dist/viewer.bin')))).toBe(hex(gnuAssemble(context, source)));
});

test("every instruction that assembles, with any operands, is encoded as by GNU's assembler", (context) => {
  const sized = ['add', 'adda', 'and', 'andi', 'clr', 'cmp', 'cmpi', 'move', 'movea', 'not', 'tst'];
  const mnemonics = [
    ...sized.flatMap((name) => [...'bwl'].map((size) => `${name}.${size}`)),
    'jmp',
    'jsr',
    'lea',
    'swap',
  ];
  const operands = ['d3', 'a5', '(a1)', '(a6)+', '-6(a2)', 'start+2(pc)', '($7ffe).w', '($dff000).l'];
  const lists = [
    ...operands,
    ...[...operands, '#$c8'].flatMap((first) => operands.map((last) => `${first},${last}`)),
  ];
  const assembles = (line) => {
    try {
      return assemble(`start:\n${line}`).length > 0;
    } catch {
      return false;
    }
  };
  // GNU's assembler swaps some instructions with an immediate long for shorter ones.
  const lines = mnemonics
    .flatMap((mnemonic) => lists.map((list) => `\t${mnemonic}\t${list}\n`))
    .filter((line) => assembles(line) && !/(adda|movea)\.l\t#/.test(line));
  expect(lines.length).toBeGreaterThan(300);
  const source = `start:\n${lines.join('')}`;
  expect(hex(assemble(source))).toBe(hex(gnuAssemble(context, source)));
});

test.for([
  ['\tbra.s\tnowhere', /line 1: nowhere is not defined/],
  ['here:\nhere:', /line 2: here is defined twice/],
  [`\tbra.s\tfar\n${'\trts\n'.repeat(64)}far:`, /128 does not fit/],
  ['\tbra.s\tnext\nnext:', /next instruction/],
  ['\tmoveq\t#128,d0', /does not fit/],
  ['\tmove.b\t#256,d0', /does not fit/],
  ['\tmove.w\td0,#1', /does not take these operands/],
  ['\tmulu\td0,d1', /not an instruction/],
  ["\tdc.b\t'odd'", /odd address/],
] as const)('faulty source %# is refused', ([source, message]) => {
  expect(() => assemble(source)).toThrow(message);
});
