import { expect, test } from 'vitest';
import { errorFrom } from '../../support/scenes';

const START =
  '#version 3.7; #declare I = 0; #declare N = 0; #declare R = seed(1); #declare A = array[1] { 0 }';
const outcome = (text) => errorFrom('a.pov', `${START}\n${text}`);

test.each([
  ['an empty loop', '#while (1) #end'],
  ['a counter that is never raised', '#while (I < 9) sphere { I, 1 } #end'],
  ['a mistyped counter', '#while (I < 9) #declare i = I + 1; #end'],
  ['chance in the body alone', '#while (I < 9) #if (rand(R) < .5) #declare N = N + 1; #end #end'],
  ['an outer loop', '#while (I < 9) #declare N = 0; #while (N < 99) #declare N = N + 1; #end #end'],
  [
    'a macro that only reads it',
    '#while (I < 9) Put(I) #end',
    '#macro Put(P) #local Q = P; sphere { Q, 1 } #end',
  ],
])('a #while that cannot end is refused at its line: %s', async (_, loop, before = '') => {
  expect(await outcome(`${before}\n${loop}`)).toMatch(
    /^LimitError: a.pov:3:1: nothing in this #while changes its condition.* limit of \d+ steps$/,
  );
});

// Each runs for long enough to be looked into before anything changes.
const late = (ending) => `#declare N = N + 1; #if (N = 30000) ${ending} #end`;

test.each([
  ['a flag', `#while (I = 0) ${late('#declare I = 1;')} #end`],
  ['#break', `#while (1) ${late('#break')} #end`],
  ['#undef', `#while (defined(I)) ${late('#undef I')} #end`],
  ['a name that is new', `#while (!defined(New)) ${late('#declare New = 1;')} #end`],
  ['a #for', `#while (I = 0) ${late('#for (I, 1, 1) #end')} #end`],
  ['an element', `#while (A[0] = 0) ${late('#declare A[0] = 1;')} #end`],
  ['chance', '#while (rand(R) > 2e-5) #end'],
  ['a macro in the condition', '#macro More() (N < 30000) #end #while (More()) #declare N = N + 1; #end'],
  [
    "a macro's macro",
    `#macro B() #declare I = 1; #end #macro C() B() #end #while (I = 0) ${late('C()')} #end`,
  ],
  ['an argument', `#macro Set(P) #declare P = 1; #end #while (I = 0) ${late('Set(I)')} #end`],
  ['another name for it', `#macro M(P) #while (P = 0) ${late('#declare I = 1;')} #end #end M(I)`],
  ['the array that holds it', `#macro M(P) #while (P = 0) ${late('#declare A[0] = 1;')} #end #end M(A[0])`],
  ['an element of it', `#macro M(P) #while (A[0] = 0) ${late('#declare P = 1;')} #end #end M(A[0])`],
  [
    'the normal of a trace',
    `#declare S = sphere { 0, 1 } #declare V = <0, 0, 0>; #while (V.x = 0) ${late('#declare P = trace(S, 0, x, V);')} #end`,
  ],
])('a long #while is left to end by %s', async (_, text) => {
  expect(await outcome(text)).toBe('no error');
});
