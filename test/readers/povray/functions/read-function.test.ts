import { expect, test } from 'vitest';
import { formulaOf, povrayValuesOf, valuesOf } from '../../../support/formulas';
import { needPrograms } from '../../../support/requirements';
import { sceneFrom } from '../../../support/scenes';

const DECLARATIONS = `
  #declare K = 10;
  #declare Add = function(a, b) { a + b }
  #declare Move = function { transform { scale 2 rotate z*90 translate x } }
  #declare Path = function { spline { 0, <0,0,0,0,0>, 2, <2,4,6,8,10> } }
  #declare Many = array[2] { function { x }, function(a) { a*K } }
  #macro Twice(N) (2*N) #end`;

/** Each body is called with x = 2, y = -3 and z = 0.5. */
const BODIES = {
  'x + y*z - x/z': -3.5,
  'x - y - z + 1 - 2': 3.5,
  'x/z/2*3': 6,
  '-x*-y': -6,
  'x > y & y > z | z = 0.5': 1,
  '0 & 0 | x': 1,
  'x & y': 1,
  'x + 1 <= 3': 1,
  '(x != 2) + (y >= -3) + (y < -3)': 1,
  'u*v': -6,
  'clock + frame_number + (image_height > 0)': 1,
  'select(y, 1, 2) + select(x - 2, 10, 20) + select(x - 2, 100, 200, 300) + select(x, 1, 2, 3000)': 3221,
  'min(x, y, z) + max(x, y, z)': -1,
  'mod(y, x) + div(y, x)*10 + int(-z)': -11,
  'floor(-z) + ceil(z)*10 + abs(y)*100': 309,
  'pow(x, y) + log(100) + ln(exp(x))': 4.125,
  'degrees(atan2(x, 0)) + radians(180)/pi': 91,
  'sum(i, 1, x + 2, i*y)': -30,
  'prod(i, z, 3, i)': 1.875,
  'sum(i, 1, 3, sum(j, 1, i, i*j))': 25,
  'sum(i, 1, 0, 5) + prod(i, 1, 0, 5)': 1,
  'Add(x, Add(y, K))': 9,
  'Move(x, y, z).x + Move(x, y, z).y*10 + Move(x, y, z).z*100': 147,
  'Path(z).t + Path(z).transmit*10 + Path(z).gray': 27.9085,
  'Many[1](x)': 20,
  'Twice(K)*x #if (K > 5) + 1 #end': 41,
  'min(sqrt(y), x) + max(z, sqrt(y)) + select(sqrt(y), 10, 20, 30) + (sqrt(y) > 1)': 33.5,
};
const FUNCTIONS = Object.keys(BODIES).map((body, i) => `#declare F${i} = function { ${body} }`);
const SCENE = [DECLARATIONS, ...FUNCTIONS].join('\n');
const CALLS = FUNCTIONS.map((_, i) => `F${i}(2, -3, 0.5)`);
const EXPECTED = Object.values(BODIES).map((value) => expect.closeTo(value, 6));

test('functions give the values worked out by hand', async () => {
  expect(await valuesOf(SCENE, CALLS)).toEqual(EXPECTED);
});

test('POV-Ray gives those values too', (context) => {
  needPrograms(context, 'povray');
  expect(povrayValuesOf(SCENE, CALLS)).toEqual(EXPECTED);
});

test('a function keeps the values that names had when it was declared', async () => {
  const scene = '#declare K = 1; #declare F = function { K*x } #declare K = 5; #declare G = F;';
  expect(await valuesOf(scene, ['G(2, 0, 0)'])).toEqual([2]);
});

test('a vector function gives a vector in an expression', async () => {
  expect(await valuesOf(DECLARATIONS, ['vlength(Move(0, 0, 0) + <2, 4, 0>)'])).toEqual([5]);
});

test('a sum that a loop writes may be thousands of terms long', async () => {
  const scene = '#declare F = function { 0 #for (I, 1, 3000) + I*x - y #end }';
  expect(await valuesOf(scene, ['F(2, 1, 0)'])).toEqual([3000 * 3000]);
});

test.each([
  ['x + w', /expected a number, a parameter or a function, but found 'w', which is not declared/],
  ['Add(x)', /Add takes 2 numbers, but has 1/],
  ['min(x)', /min takes 2 or more numbers/],
  ['Move(x, y, z)', /expected '\.'/],
  ['Move(x, y, z).t', /expected a member of a vector of 3 terms/],
  ['internal(500)', /internal\(500\) is not supported/],
  ['transform { scale 2 }', /must give one number for x, y and z/],
])('the function %s is refused, with its place', async (body, message) => {
  await expect(formulaOf(body, DECLARATIONS)).rejects.toThrow(message);
  await expect(formulaOf(body, DECLARATIONS)).rejects.toThrow(/^test\.pov:\d+:\d+/);
});

test.each([
  ['an endless sum', '#declare F = function { sum(i, 1, 1e30, x) }', /limit of \d+ steps/],
  [
    'calls that double at each level',
    `#declare F = function { x }
    #for (I, 1, 60) #declare G = F; #undef F #declare F = function { G(x,y,z) + G(y,z,x) } #undef G #end`,
    /limit of \d+ steps/,
  ],
  [
    'calls within calls',
    `#declare F = function { x }
    #for (I, 1, 5000) #declare G = F; #undef F #declare F = function { G(x,y,z) } #undef G #end`,
    /limit of \d+ levels/,
  ],
])('%s ends at a limit', async (_, scene, message) => {
  await expect(valuesOf(scene, ['F(1, 2, 3)'])).rejects.toThrow(message);
});

test('noise follows the generator that the scene has set so far', async () => {
  const lines = [];
  const show = '#debug concat(str(Noise(0.3, 0.4, 0.5), 0, 4), " ", str(Bozo(0.3, 0.4, 0.5), 0, 4), "\\n")';
  const text = `#version 3.7;
    #declare Noise = function { internal(76) } #declare Bozo = function { pattern { bozo } }
    ${show} global_settings { noise_generator 3 } ${show} sphere { 0, 1 }`;
  await sceneFrom('noise.pov', text, { notify: (line) => lines.push(line) });
  expect(lines).toEqual(['0.4759 0.4759', '0.6781 0.6781']);
});
