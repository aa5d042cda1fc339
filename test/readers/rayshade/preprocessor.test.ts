import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NamedFiles } from '../../../src/readers/named-files';
import { preprocess } from '../../../src/readers/rayshade/preprocessor/preprocess';
import { SourceFile } from '../../../src/readers/rayshade/preprocessor/source-file';
import { needPrograms } from '../../support/requirements';

const words = (text) => text.trim().split(/\s+/);
const ours = (text) =>
  words(
    `${preprocess(new SourceFile('a', Buffer.from(text)), { files: new NamedFiles({ fileName: 'a' }) })}`,
  );
const theirs = (input) => words(execFileSync('cpp', ['-P', '-undef', '-w'], { input, encoding: 'utf8' }));

test('macros expand as they do in cpp', (context) => {
  needPrograms(context, 'cpp');
  const text = `#define A 1 A B
#define B A 2 /* two
lines */ 3
#define F(x, y) (x + y) \\
  G
#define G(x) x ## 5 #x F(x,)
#define N 7
#define NONE
#define V(first, ...) __VA_ARGS__ first
A B F(F(N, 2), (3, 4))(N) F // alone
G(
  a b) -N N.map 1.N a-N V(1, 2, 3) x NONE y
#undef N
#if defined N || !defined(A)
no
#elif 0 && 1/0 || 010 == 0x8
N
#else
#error no
#endif
`;
  expect(ours(text)).toEqual(theirs(text));
});

test('conditions hold where they do in cpp', (context) => {
  needPrograms(context, 'cpp');
  const operand = fc.constantFrom('0', '1', '7', '-3', '!2', '~1', 'X', '(2 - 5)');
  const operator = fc.constantFrom(...'+ - * < >= == != & | ^ && ||'.split(' '));
  const conditions = fc.sample(fc.tuple(operand, operator, operand, operator, operand), {
    numRuns: 300,
    seed: 1,
  });
  const text = conditions.map((parts, i) => `#if ${parts.join(' ')}\n${i}\n#endif\n`).join('');
  expect(ours(text)).toEqual(theirs(text));
});

test('a macro is found after any length of numbers, but not within a number or a string', () => {
  for (const count of [0, 498, 499, 500, 501, 100_000]) {
    const expanded = ours(`#define N 7\n${'1 '.repeat(count)}1e+N "a N" N`);
    expect(expanded.slice(count)).toEqual(['1e+N', '"a', 'N"', '7']);
  }
});
