import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { savedForms } from '../support/scenes';
import { workspace } from './workspace';

/** A white ball that rises with the clock, and whose size comes from an include. */
const SCENE = `#include "size.inc"
camera { location -4*z }
sphere { clock*y, Radius pigment { rgb 1 } finish { ambient 1 } }`;

function povrayWorkspace() {
  const space = workspace();
  mkdirSync(space.path('my lib'));
  space.write('my lib/size.inc', '#ifndef (Radius) #declare Radius = 1 #end');
  space.write('rise.pov', SCENE);
  return space;
}

const OWN = ['rise.pov', '-I', 'my lib', '--size', '40x30', '--clock', '0.5'];

test("POV-Ray's switches mean what retroray's own options do", () => {
  const { run, png } = povrayWorkspace();
  run([...OWN, '--samples', '1', '-o', 'own.png']);
  run(['+Irise.pov', '+Lmy lib', '+w40', '+H30', '+K0.5', '-A', '-D', '+V', '+Ohabit']);
  expect(png('habit.png')).toEqual(png('own.png'));
  expect(new Set(png('habit.png').rgb).size).toBe(2);

  run(['rise.pov', '+Lmy lib', '+W40', '+H30', '+A0.1', '+FN']);
  expect(new Set(png('rise.png').rgb).size).toBeGreaterThan(2);
});

test('an .ini file gives the same, in any saved form, with its section and from another folder', () => {
  const { run, png, write, path } = povrayWorkspace();
  run([...OWN, '-D', 'Radius=0.5', '--samples', '1', '-o', 'own.png']);
  mkdirSync(path('jobs'));
  const ini = `; a job\nInput_File_Name = ..\\RISE.POV\nLibrary_Path="../my lib" ; shapes\nDeclare=Radius=0.5\nCLOCK=0.5\nAntialias=Off\n[Big]\n+W400 +H300\n[Small]\nWidth=40 Height=30\n`;
  for (const [form, text] of Object.entries({
    plain: ini,
    ...savedForms(ini),
    tabs: ini.replace(/ = /, '\t=\t'),
  })) {
    write('jobs/job.ini', text);
    run(['jobs/job.ini[small]', '+Oini.png']);
    expect(png('ini.png'), form).toEqual(png('own.png'));
  }
});

test('frame switches make numbered stills', () => {
  const { run, png, files } = povrayWorkspace();
  run([...OWN, '-o', 'own.png']);
  run(['+Irise.pov', '+Lmy lib', '+W40', '+H30', '+KFF2', '+KC', '+Of.png']);
  expect(files().filter((name) => name.startsWith('f'))).toEqual(['f1.png', 'f2.png']);
  expect(png('f2.png')).toEqual(png('own.png'));
});

test('+QR is --gi', () => {
  const { run, png, write } = workspace();
  write(
    'room.pov',
    'camera { location <0, 1, -4> } light_source { <9, 9, -9> rgb 1 } plane { y, 0 pigment { red 1 } } sphere { y, 1 pigment { rgb 1 } finish { ambient 0.4 } }',
  );
  for (const line of ['+QR +Oa.png', '--gi -o b.png', '-o c.png']) run(`room.pov --size 32x24 ${line}`);
  expect(png('a.png')).toEqual(png('b.png'));
  expect(png('a.png')).not.toEqual(png('c.png'));
});

test('settings that are not followed are named, and no command in an .ini file is run', () => {
  const { run, write, files, refusal } = povrayWorkspace();
  write('job.ini', 'Pre_Scene_Command=touch ran\nQuality=3\nVerbose=on\n');
  expect(run([...OWN, 'job.ini', '-o', 'a.png']).stderr).toContain(
    "no effect: 'Pre_Scene_Command=touch ran', 'Quality=3'\n",
  );
  expect(files()).not.toContain('ran');
  expect(refusal('job.ini[none]')).toContain("has no section 'none'");
  write('loop.ini', 'loop.ini');
  expect(refusal('loop.ini')).toContain('limit of 64');
});

test('+MV, a scene with no ending, and files of switches work as they did', () => {
  const { run, png, write } = povrayWorkspace();
  run([...OWN, '--samples', '1', '-o', 'own.png']);
  // With operators, the ball would be at <0, -0.5, 0>.
  write(
    'höhe.pov',
    'sphere { <0, 0.5 -1> 1 translate <0, 0, 1> texture { color rgb <1, 1, 1> ambient 1 } } camera { location <0, 0, -4> }',
  );
  write('small.ini', '# small\nWidth=40 # pixels\nHeight=30\nPost_Frame_Command=pack -w9 -h9\n');
  write('OLD.DEF', Buffer.from('-iHÖHE small -a\n+MV1.0\n', 'latin1'));
  run(['OLD.DEF', '+Odef.png']);
  run(['+Ihöhe', 'small.ini', '-A', 'Version=1.0', '+Oline.png']);
  expect([png('def.png'), png('line.png')]).toEqual([png('own.png'), png('own.png')]);
});

test.for(['empty.ini', '+W40 +H30', '--ham'])('%s names no scene, and one line says so', (line) => {
  const { write, refusal } = workspace();
  write('empty.ini', '');
  expect(refusal(line)).toMatch(/^retroray: no input is named.*Input_File_Name\n$/);
});

test.for([
  ['+Omine.tga', 'mine.png'],
  ['+FT', 'rise.png'],
  ['+FC +Omine', 'mine.png'],
  ['+Omine.bmp +KFF2', 'mine2.png'],
])('the PNG that stands in for %s replaces only a picture of the same scene', ([switches, name]) => {
  const { run, refusal, write, read } = povrayWorkspace();
  const line = ['+Irise', '+Lmy lib', '+W8', '+H6', '-D', ...switches.split(' ')];
  run(line);
  run(line);
  write(name, 'my own');
  expect(refusal(line)).toContain(`${name} is not from this scene`);
  run([...line, '-o', 'other%d.png', '--frames', '2']);
  expect(`${read(name)}`).toBe('my own');
});
