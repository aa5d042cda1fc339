import { expect, test } from 'vitest';
import { seededRandom } from '../../../support/random';
import { needPrograms } from '../../../support/requirements';
import { printed, printedByPovray, shown } from './tracing';

const TETRAHEDRON = `vertex_vectors { 4, <1, 1, 1>, <1, -1, -1>, <-1, 1, -1>, <-1, -1, 1> }
  face_indices { 4, <0, 1, 2>, <0, 3, 1>, <0, 2, 3>, <1, 3, 2> }`;

const SOLIDS = [
  'sphere { 0.1, 0.9',
  'box { <0.7, -0.6, 0.8>, <-0.8, 0.9, -0.5>',
  'cone { -y, 0.9, <0.2, 0.8, 0>, 0.2',
  'cylinder { -x, x, 0.6',
  'cylinder { -z, z, 0.7 open',
  'torus { 0.8, 0.35 sturm',
  'plane { <1, 2, 0.5>, 0.3',
  'quadric { <1, 2, 3>, <0.5, 0, -0.4>, <0.1, 0, 0>, -1',
  'quadric { <1, -0.7, 1>, 0, 0, -0.2',
  'polynomial { 4, xyz(4, 0, 0): 1, xyz(0, 4, 0): 1, xyz(0, 0, 4): 2, xyz(1, 1, 1): 0.8, xyz(0, 0, 0): -0.5 sturm',
  'polynomial { 6, xyz(6, 0, 0): 1, xyz(0, 6, 0): 1, xyz(0, 0, 6): 1, xyz(2, 0, 0): -0.4, xyz(0, 0, 0): -0.3',
  'cubic { <1, 0, 0, 0, 0, 0, 0, -3, 0, 0, 0, 0, 0, 0, 0, -1.2, 0, 0, 0, 0.1> sturm',
  `blob { threshold 0.4 sphere { -0.4*x, 1.1, 1 scale <1, 0.6, 1.2> } cylinder { -0.7*y, <0.5, 0.7, 0>, 0.7, 1.5 }
    sphere { 0.5*z, 0.6, -1 } cylinder { -z, z, 0.5, 1 scale <2, 1, 0.7> rotate 30 } sturm`,
  `mesh2 { ${TETRAHEDRON} inside_vector <0.1, 1, 0.2>`,
];

const PATCHES = [
  'disc { 0, <1, 1, 0>, 1.2, 0.4',
  'triangle { -x, <1, -1, 0>, <0, 1, 1>',
  'smooth_triangle { -x, -z, <1, -1, 0>, <0.3, 0, -1>, y, <0, 0.4, -1>',
  'polygon { 9, <-1, -1>, <1, -1>, <1, 1>, <-1, 1>, <-1, -1>, <-0.5, -0.5>, <0.5, -0.5>, <0, 0.6>, <-0.5, -0.5>',
  'polygon { 5, <-1, -1>, <1, 1>, <1, -1>, <-1, 1>, <-1, -1>',
  'mesh { triangle { -x, y, z } smooth_triangle { x, <1, 1, 1>, y, <0.5, 1, 1>, z, <1, 1, 2> }',
];

function objectMaker(random) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const vector = (reach, middle = 0) =>
    `<${[0, 0, 0].map(() => (middle + reach * (2 * random() - 1)).toFixed(3))}>`;
  const placement = () =>
    `${pick(['', 'scale 1.2', `scale ${vector(0.3, 1)}`, 'scale <-1, 1, 1>'])} ${pick(['', 'rotate 90*y', `rotate ${vector(180)}`])} translate ${vector(0.4)} }`;
  const solid = (depth) => {
    if (depth === 0) return `${pick(SOLIDS)} ${placement()}`;
    const operands = Array.from({ length: pick([2, 2, 3]) }, () => solid(Math.floor(random() * depth)));
    return `${pick(['union', 'merge', 'intersection', 'difference'])} { ${operands.join('\n')} ${pick(['', '', '', 'inverse'])} ${placement()}`;
  };
  return { vector, placement, solid };
}

/** Each object with some rays at it, and what both programs say of them. Normals may face either way. */
async function disagreements(objects, { vector }, asksInside) {
  // A scene may print only so many lines.
  if (objects.length > 50) {
    const first = await disagreements(objects.slice(0, 50), { vector }, asksInside);
    return [...first, ...(await disagreements(objects.slice(50), { vector }, asksInside))];
  }
  const questions = objects.flatMap((object) =>
    Array.from({ length: 12 }, (_, index) => {
      const origin = vector(index % 3 ? 3 : 0.8);
      const text = `${index === 0 ? `#declare A = ${object}\n` : ''}
        #declare P = trace(A, ${origin}, ${vector(0.6)} - ${origin}, N);
        ${shown('(vlength(P) < 20 ? P : 0*x)')} ${shown('(vlength(P) < 20 ? N * (vdot(N, <1, 2.3, 3.7>) < 0 ? -1 : 1) : 0*x)')}
        ${shown(asksInside ? `x * inside(A, ${vector(1)})` : 'x')}`;
      return { object: `${object}\n${text.match(/trace.*/)}`, text };
    }),
  );
  const scene = `#declare N = <0, 0, 0>;\n${questions.map(({ text }) => text).join('')}`;
  const theirs = printedByPovray(scene);
  const ours = await printed(scene);
  expect(ours.length).toBe(questions.length * 3);
  expect(ours.filter((line, index) => index % 3 === 0 && line.some(Boolean)).length).toBeGreaterThan(
    questions.length / 5,
  );
  return ours.flatMap((line, index) =>
    line.every((value, axis) => Math.abs(value - theirs[index][axis]) < (index % 3 === 1 ? 0.05 : 1e-3))
      ? []
      : [
          `${questions[Math.floor(index / 3)].object}\n${['point', 'normal', 'inside'][index % 3]} ${line}, not ${theirs[index]}`,
        ],
  );
}

test('every solid has the surface, normals and inside that POV-Ray gives it, however it is placed', async (context) => {
  needPrograms(context, 'povray');
  const maker = objectMaker(seededRandom(1));
  const objects = SOLIDS.flatMap((solid) => Array.from({ length: 6 }, () => `${solid} ${maker.placement()}`));
  expect(await disagreements(objects, maker, true)).toEqual([]);
});

test('every flat shape has the surface and normals that POV-Ray gives it', async (context) => {
  needPrograms(context, 'povray');
  const maker = objectMaker(seededRandom(2));
  const objects = PATCHES.flatMap((patch) =>
    Array.from({ length: 6 }, () => `${patch} ${maker.placement()}`),
  );
  expect(await disagreements(objects, maker, false)).toEqual([]);
});

test("random combinations and clips agree with POV-Ray's", async (context) => {
  needPrograms(context, 'povray');
  const maker = objectMaker(seededRandom(3));
  const objects = Array.from({ length: 200 }, (_, index) =>
    index % 4
      ? maker.solid(1 + (index % 3))
      : `object { ${maker.solid(1)} clipped_by { ${maker.solid(index % 8 ? 0 : 1)} } ${maker.placement()}`,
  );
  expect(await disagreements(objects, maker, false)).toEqual([]);
});
