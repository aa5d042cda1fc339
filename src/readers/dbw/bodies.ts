import type { Notify } from '../../runtime/errors';
import type { Shape } from '../../scene/shape';
import { add, areParallel } from '../../scene/vector';
import { EmptyShapes } from '../empty-shapes';
import type { TextScanner } from '../text-scanner';
import type { Body, Script } from './script';
import { SurfaceConverter } from './surfaces';

export function shapesOf(script: Script, scanner: TextScanner, notify?: Notify): Shape[] {
  const surfaces = new SurfaceConverter(script, scanner);
  const emptyShapes = new EmptyShapes(scanner);
  const shapes: Shape[] = [];
  for (const body of script.bodies) {
    surfaces.offset = body.offset;
    if (isEmpty(body)) emptyShapes.add(body.offset);
    else shapes.push(shapeOf(body, script, surfaces, scanner));
  }
  emptyShapes.report(notify);
  return shapes;
}

function isEmpty(body: Body): boolean {
  if (body.kind === 'sphere') return body.radius === 0;
  if (body.kind === 'fractal') return false;
  return areParallel(body.u, body.v) || (body.kind === 'ring' && body.outer <= body.inner);
}

/** A flat shape's front faces along V × U, so V comes first. */
function shapeOf(body: Body, script: Script, surfaces: SurfaceConverter, scanner: TextScanner): Shape {
  const { surface } = body;
  if (body.kind === 'fractal') {
    if (Math.floor(surface.texture / 10) !== 6) {
      scanner.expected("a texture number from 60 to 69, which picks the fractal triangle's 'f'", body.offset);
    }
    const { level, roughness, texture } = surfaces.definition(surface, script.fractals, 'f');
    const [first, second, third] = body.corners;
    return {
      kind: 'fractal',
      material: surfaces.material({ ...surface, texture }),
      corners: [first, third, second],
      subdivisions: level - 1,
      roughness,
      waves: script.waves.slice(0, body.waveCount),
    };
  }

  const material = surfaces.material(surface);
  if (body.kind === 'sphere') return { kind: 'sphere', material, center: body.center, radius: body.radius };
  if (body.kind === 'ring') {
    const { center, inner, outer } = body;
    return { kind: 'ring', material, center, u: body.v, v: body.u, innerRadius: inner, outerRadius: outer };
  }
  const { corner, u, v } = body;
  const farCorner = body.kind === 'parallelogram' ? add(add(corner, u), v) : [];
  return {
    kind: 'polygon',
    material,
    positions: [...corner, ...add(corner, v), ...farCorner, ...add(corner, u)],
  };
}
