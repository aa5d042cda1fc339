import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { need, needPrograms } from '../../support/requirements';
import { errorFrom, savedForms, sceneFrom } from '../../support/scenes';

const folder = mkdtempSync(join(tmpdir(), 'retroray-language-'));
afterAll(() => rmSync(folder, { recursive: true }));
const SCENE = join(folder, 'scene.pov');
const INCLUDES = '/usr/share/povray-3.7/include';

async function printed(text, options = {}) {
  const lines = [];
  await sceneFrom(SCENE, text, { ...options, notify: (line) => lines.push(line) });
  return lines.filter((line) => !line.includes('has no shapes'));
}

function printedByPovray(text) {
  writeFileSync(SCENE, text);
  const log = join(folder, 'debug.txt');
  const { status, stderr } = spawnSync(
    'povray',
    [`+I${SCENE}`, '+W2', '+H2', '-D', '+Oout.png', '+GDdebug.txt'],
    { cwd: folder, encoding: 'utf8' },
  );
  expect(status, stderr.slice(-600)).toBe(0);
  return readFileSync(log, 'utf8').split(/\r?\n/).filter(Boolean);
}

const show = (expression) => `#debug concat(str(${expression}, 0, 4), "\\n")\n`;
const showVector = (expression) => `#debug concat(vstr(5, ${expression}, " ", 0, 3), "\\n")\n`;
const fault = (text) => errorFrom(SCENE, text).then((message) => message.replace(`${folder}/`, ''));

const PROGRAMS = {
  'operators and their order': [
    show('1 + 2 * 3 - -4 / 8') + show('(1 < 2 & 2 <= 2 ? 5 : 6)') + show('(!0 | 0) + (1 = 1 + 1e-11)'),
    ['7.5000', '5.0000', '2.0000'],
  ],
  'promotion and members': [
    `#declare C = rgbt <1, 2, 3, 4>;${showVector('C + <1, 1>')}${showVector('2 * <1, 2, 3>')}${show('C.transmit + C.gray + (3 * u).u')}`,
    ['2.000 3.000 3.000 0.000 4.000', '2.000 4.000 6.000 0.000 0.000', '8.8170'],
  ],
  'colours by channel': [
    `#declare A = color red 1 filter 0.5; #declare B = color A green 0.25; #declare C = color 0.5;${showVector('B')}${showVector('C')}`,
    ['1.000 0.250 0.000 0.500 0.000', '0.500 0.500 0.500 0.500 0.500'],
  ],
  'the random stream': [`#declare S = seed(1);${show('rand(S)')}${show('rand(S)')}`, ['0.4220', '0.4871']],
  'vector functions': [
    showVector('vrotate(<1, 2, 3>, <90, 90, 0>)') + showVector('vaxis_rotate(<1, 2, 3>, 2 * z, 90)'),
    ['2.000 -3.000 -1.000 0.000 0.000', '-2.000 1.000 3.000 0.000 0.000'],
  ],
  strings: [
    '#debug concat(strupr("a\\"b"), substr("hello", 2, 3), chr(33), str(2.5, 0, 0), str(-3.14159, -8, 2), str(7, 4, 0), "\\n")' +
      show('("abc" < "abd")'),
    ['A"Bell!2-0003.14   7', '1.0000'],
  ],
  'a negative zero': [
    show('mod(-6, 2)') + show('int(-0.5)') + show('div(-1, 2)'),
    ['-0.0000', '0.0000', '0.0000'],
  ],
  'nested comments': [`/* a /* b */ c */ // d /*\n${show('1')}`, ['1.0000']],
  branches: [
    `#for (I, 0, 3) #if (I = 0) #debug "a" #elseif (I = 1) #debug "b" #else #ifdef (None) #debug "?" #else #debug "c" #end #end #end #debug "\\n"`,
    ['abcc'],
  ],
  'cases that run on': [
    `#for (I, 0, 4) #switch (I) #case (0) #debug "a" #case (1) #debug "b" #break #range (2, 3) #debug "c" #break #else #debug "d" #end #end #debug "\\n"`,
    ['abbccd'],
  ],
  'loops that count down or break': [
    `#for (I, 3, 0, -1.5) ${show('I')} #end #declare J = 0; #while (1) #declare J = J + 1; #if (J = 4) #break #end #end ${show('J')}`,
    ['3.0000', '1.5000', '0.0000', '4.0000'],
  ],
  'recursive macros': [
    `#macro F(N) #if (N < 2) #local R = 1; #else #local R = N * F(N - 1); #end R #end ${show('F(5) + 1')}${show('defined(R)')}`,
    ['121.0000', '0.0000'],
  ],
  'arguments by reference and by value': [
    `#macro Set(P) #declare P = 9; #end #declare A = 1; #declare B = 1; Set(A) Set(B + 0) ${show('A')}${show('B')}`,
    ['9.0000', '1.0000'],
  ],
  "a caller's locals": [
    `#macro Inner() #declare L = L + 1; #end #macro Outer() #local L = 5; Inner() ${show('L')} #end #declare L = 1; Outer() ${show('L')}`,
    ['6.0000', '1.0000'],
  ],
  'arrays, which are copied': [
    `#declare A = array[2][2] { {1, 2}, {3, 4} } #declare B = A; #declare B[1][0] = 7; #declare C = array[3] ${show('A[1][0] + B[1][0] * 10 + dimension_size(C, 1) * 100')} #ifndef (C[1]) #debug "empty\\n" #end`,
    ['373.0000', 'empty'],
  ],
  '#undef': [`#declare A = 1; #undef A ${show('defined(A)')}`, ['0.0000']],
};

describe('the language', () => {
  test.for(Object.entries(PROGRAMS))('has %s', async ([, [text, lines]]) => {
    expect(await printed(`#version 3.7; ${text}`)).toEqual(lines);
  });

  test('gives the values that POV-Ray prints', { timeout: 60_000 }, (context) => {
    needPrograms(context, 'povray');
    const programs = Object.values(PROGRAMS);
    const forget = ['A', 'B', 'C'].map((name) => `#ifdef (${name}) #undef ${name} #end`).join('\n');
    expect(
      printedByPovray(`#version 3.7;\n${programs.map(([text]) => `${text}\n${forget}\n`).join('')}`),
    ).toEqual(programs.flatMap(([, lines]) => lines));
  });

  test('does arithmetic as JavaScript does', async () => {
    const { sum } = fc.letrec((tie) => ({
      term: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: 1, max: 9 }).map(String),
        tie('sum').map((inner) => `(${inner})`),
      ),
      sum: fc
        .tuple(
          tie('term'),
          fc.constantFrom(' + ', ' - ', ' * ', ' * -'),
          tie('term'),
          fc.constantFrom(' + 2', ' / 4', ''),
        )
        .map((parts) => parts.join('')),
    }));
    await fc.assert(
      fc.asyncProperty(sum, async (text) => {
        expect(Number((await printed(show(text)))[0])).toBeCloseTo(new Function(`return ${text}`)(), 3);
      }),
      { seed: 9, numRuns: 60 },
    );
  });

  test('reads a file in any of its saved forms', async () => {
    const text = `// a remark\n#declare I = 0\n#while (I < 3)\n#declare I = I + 1 // another\n#end\n${show('I')}sphere { 0, 1 }\n`;
    for (const [form, saved] of Object.entries(savedForms(text))) {
      const lines = [];
      await sceneFrom(SCENE, saved, { notify: (line) => lines.push(line) });
      expect(lines, form).toEqual(['3.0000']);
    }
  });

  test('takes -D and the clock', async () => {
    const options = {
      defines: ['N=2.5'],
      frame: 1,
      timing: { count: 4 },
      clock: { first: 2, last: 4, isCyclic: true },
    };
    expect(await printed(show('N') + show('clock') + show('frame_number'), options)).toEqual([
      '2.5000',
      '2.5000',
      '2.0000',
    ]);
  });
});

describe('the dialect', () => {
  const NATURAL = ['0.6931'];
  const DECIMAL = ['0.3010'];

  test("is 3.0's until a later version or later syntax is seen", async () => {
    expect(await printed(show('log(2)'))).toEqual(NATURAL);
    expect(await printed(`#version 3.0 ${show('log(2)')} #macro M() #end`)).toEqual(NATURAL);
    expect(await printed(`#version 3.6; ${show('log(2)')}`)).toEqual(DECIMAL);
    expect(await printed(`${show('log(2)')} #macro M() #end`)).toEqual(DECIMAL);
  });

  test('is not changed by the syntax of an include that states its own version', async () => {
    writeFileSync(
      join(folder, 'new.inc'),
      '#declare Old = version; #version 3.5; #macro M() #end #version Old;',
    );
    expect(await printed(`#include "new.inc" ${show('log(2)')}`)).toEqual(NATURAL);
  });

  test('becomes 3.7, as in POV-Ray, once a later scene that states none restores its version', async () => {
    const gammaOf = async (text) =>
      (await sceneFrom(SCENE, `#macro M() #end ${text} sphere { 0, 1 }`)).shading.toneCurve;
    expect(await gammaOf('')).toBeUndefined();
    expect(await gammaOf('#declare Old = version; #version 3.5; #version Old;')).toMatchObject({
      isSrgb: true,
    });
  });

  test('lets 3.0 use later keywords as names, and 1.0 write vectors without commas', async () => {
    expect(await printed(`#declare media = 2 declare size = media * 2 ${show('size')}`)).toEqual(['4.0000']);
    expect(await printed(`#version 1.0 #declare V = <1 -2 3> #version 3.0 ${show('V.y')}`)).toEqual([
      '-2.0000',
    ]);
  });
});

describe('includes', () => {
  test('are found by a DOS path in capitals, and through -I', async () => {
    mkdirSync(join(folder, 'lib/new'), { recursive: true });
    writeFileSync(join(folder, 'lib/new/thing.inc'), '#declare Thing = 3; #local Hidden = 1;');
    const text = `#include "C:\\POV\\new\\THING.INC" ${show('Thing + defined(Hidden)')}`;
    expect(await printed(text, { includeFolders: [join(folder, 'lib')] })).toEqual(['3.0000']);
  });

  test('may declare what we lack, which fails only when it is used', async () => {
    const text = '#version 3.7; #declare Eye = camera { mesh_camera { 1 0 } } sphere { 0, 1 }';
    expect(await fault(text)).toBe('no error');
    expect(await fault(`${text} camera { Eye }`)).toMatch(
      /scene.pov:1:\d+: .*mesh_camera.* is not supported/,
    );
  });

  test('may declare an effect that we leave out, which is named only when it is used', async () => {
    const text =
      '#version 3.7; #declare I = interior { dispersion 1.1 } #declare Gem = sphere { 0, 1 interior { I } }';
    expect(await printed(text)).toEqual([]);
    expect(await printed(`${text} object { Gem } object { Gem }`)).toEqual([
      expect.stringMatching(/without dispersion$/),
    ]);
  });

  test("our colors.inc gives the colours and conversions of POV-Ray's", async (context) => {
    need(context, spawnSync('test', ['-d', INCLUDES]).status === 0, "POV-Ray's includes");
    const names = [...readFileSync(join(INCLUDES, 'colors.inc'), 'utf8').matchAll(/^#declare (\w+)/gm)]
      .slice(1)
      .map(([, name]) => name);
    const calls = [
      'CHSV2RGB(<200, 0.4, 0.7, 0.1, 0.2>)',
      'CHSL2RGB(<-50, 0.4, 0.7>)',
      'CRGB2HSV(<0.2, 0.9, 0.5>)',
      'CRGB2HSL(<0.9, 0.6, 0.7>)',
    ];
    const values = async (file) =>
      (await printed(`#include "${file}" ${[...names, ...calls].map(showVector).join('')}`)).flatMap((line) =>
        line.split(' ').map(Number),
      );
    const [ours, theirs] = [
      await values(join(import.meta.dirname, '../../../include/colors.inc')),
      await values(join(INCLUDES, 'colors.inc')),
    ];
    expect(ours.length).toBeGreaterThan(600);
    expect(ours).toEqual(theirs.map((value) => expect.closeTo(value, 2)));
  });
});

describe('data files', () => {
  test('are read to their end', async () => {
    writeFileSync(join(folder, 'data.txt'), '"one", -1.5, <1, 2, 3>,\r\n"two", 2, <4, -5, 6>\r\n');
    const text = `#fopen F "data.txt" read #while (defined(F)) #read (F, S, N, V) #debug S ${show('N + V.y')} #end`;
    expect(await printed(text)).toEqual(['one0.5000', 'two-3.0000']);
  });

  test("are read only below the scene's folder", async () => {
    symlinkSync(import.meta.filename, join(folder, 'link.txt'));
    for (const name of [import.meta.filename, 'link.txt'])
      expect(await fault(`#fopen F "${name}" read`)).toMatch(/reads only below/);
  });

  test('are never written', async () => {
    for (const text of ['#fopen F "out.txt" write', '#fopen F "out.txt" append', '#write (F, 1)'])
      expect(await fault(text)).toMatch(/may not write files/);
    expect(existsSync(join(folder, 'out.txt'))).toBe(false);
  });
});

test('tens of thousands of names each keep their value', async () => {
  const names = Array.from({ length: 20_000 }, (_, i) => `#declare N${i} = ${i};`).join('\n');
  expect(await printed(`${names} #debug str(N7 + N2047 + N19999, 0, 0)`)).toEqual(['22053']);
});

test('a loop that is longer than the lexer remembers reads the same on each pass', async () => {
  const body = Array.from({ length: 2000 }, (_, i) => `#declare S = S + ${i};`).join(' ');
  expect(await printed(`#declare S = 0; #for (I, 1, 4) ${body} #end #debug str(S, 0, 0)`)).toEqual([
    '7996000',
  ]);
});

test('a file may include itself, and goes on where it was', async () => {
  writeFileSync(join(folder, 'down.inc'), '#declare D = D - 1; #if (D) #include "down.inc" #end #debug "up"');
  expect(await printed('#declare D = 3; #include "down.inc"')).toEqual(['upupup']);
});

describe('a fault', () => {
  test.for([
    ['#declare A = ;', "scene.pov:1:14: expected a value, but found ';'"],
    [
      '\n  Sphere { 0, 1 }',
      "scene.pov:2:3: expected an object, a statement or a directive, but found 'Sphere', which is not declared (keywords are in lower case)",
    ],
    ['#if (1)\n', 'scene.pov:1:1: this #if has no #end'],
    ['#end', 'scene.pov:1:2: this #end belongs to nothing'],
    ['/* /* */', "scene.pov:1:1: this comment has no '*/'"],
    ['#include "nowhere.inc"', "cannot find 'nowhere.inc'; name its folder with -I"],
    ['#declare A = array[2] #declare B = A[2];', 'the subscript 2 is outside 0 to 1'],
    ['#declare A = sqrt(-1);', 'this function has no value for -1'],
    ['#error "stop\\u001b[2J"', '#error: stop [2J'],
    ['#macro M() M() #end M()', 'past the limit of 300 levels'],
    [`#declare A = ${'('.repeat(5000)}`, 'past the limit of 600 levels'],
    ['#declare A = array[1e5][1e5]', 'past the limit of 30000000 elements'],
    ['#declare S = "ab" #while (1) #declare S = concat(S, S) #end', 'past the limit of 1000000 characters'],
  ])('is placed and named (%#)', async ([text, message]) => {
    expect(await fault(text)).toContain(message);
  });
});
