// Generated scenes of a thousand to a million shapes, each written as NFF and as POV-Ray.
import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../support/random';
import { alternate, check, FOLDER, table, times } from './measure';
import { povray, resultOf, retroray, tachyon } from './programs';

type Kind = 'spheres' | 'triangles';

const SIZE = { width: 320, height: 400 };

const NFF_START = `b 0.1 0.3 0.7
v
from 2.4 -3.2 2
at 0 0 0
up 0 0 1
angle 45
hither 0.01
resolution 320 400
l 5 -4 6
l -4 -6 3
f 1 0.8 0.5 0.7 0.3 20 0 1`;

const POV_START = `#version 3.7; global_settings { assumed_gamma 1 } background { rgb <0.1, 0.3, 0.7> }
camera { location <2.4, -3.2, 2> sky z right -x up y angle 45 look_at 0 }
light_source { <5, -4, 6> rgb 0.35 } light_source { <-4, -6, 3> rgb 0.35 }
#default { pigment { rgb <1, 0.8, 0.5> } finish { ambient 0.25 diffuse 0.7 phong 0.3 phong_size 20 reflection 0.3 } }`;

/** Shapes scattered through a cube, sized so that it looks about as dense whatever their number. */
function writeScenes(kind: Kind, count: number): void {
  const random = seededRandom(count);
  const size = 0.35 / Math.cbrt(count);
  const around = (center: number[], reach: number): number[] =>
    center.map((value) => value + reach * (2 * random() - 1));
  const text = (point: number[], separator: string): string =>
    point.map((value) => value.toFixed(6)).join(separator);
  const [nff, pov] = [[NFF_START], [POV_START]];
  for (let i = 0; i < count; i++) {
    const center = around([0, 0, 0], 1);
    if (kind === 'spheres') {
      nff.push(`s ${text([...center, size], ' ')}`);
      pov.push(`sphere { <${text(center, ',')}>, ${size.toFixed(6)} }`);
    } else {
      const corners = [0, 1, 2].map(() => around(center, 3 * size));
      nff.push('p 3', ...corners.map((corner) => text(corner, ' ')));
      pov.push(`triangle { ${corners.map((corner) => `<${text(corner, ',')}>`).join(', ')} }`);
    }
  }
  writeFileSync(join(FOLDER, 'many.nff'), `${nff.join('\n')}\n`);
  writeFileSync(join(FOLDER, 'many.pov'), `${pov.join('\n')}\n`);
}

export function shapeCounts(): void {
  const threads = availableParallelism();
  const title = 'Many shapes: the whole process, from NFF to a 320×400 HAM6 ILBM with default settings';
  const row = table(title, 'Scene', 'ms', 'Growth', 'Peak MB', 'POV-Ray ms', 'Tachyon ms');
  for (const kind of ['spheres', 'triangles'] as const) {
    let previousMs: number | undefined;
    for (const count of [1e3, 1e4, 1e5, 1e6]) {
      writeScenes(kind, count);
      const [ours, pov, tach] = alternate(
        () => retroray('many.nff', '-o', 'many.iff'),
        () => povray('many.pov', SIZE, threads),
        () => tachyon('many.nff', SIZE, threads),
      );
      check(new Set(resultOf('many.iff').rgb).size > 8, `${count} ${kind} give a blank picture`);
      const growth = previousMs ? times(ours.processMs / previousMs) : '';
      row(
        `${count.toLocaleString('en')} ${kind}`,
        ours.processMs,
        growth,
        ours.peakMegabytes,
        pov.processMs,
        tach.processMs,
      );
      previousMs = ours.processMs;
    }
  }
}
