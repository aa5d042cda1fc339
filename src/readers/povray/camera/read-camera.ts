import type { Matrix } from '../../../scene/matrix';
import { areParallel, length, subtract, type Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { choosing, floatInto, vectorInto } from '../language/setters';
import { readTransform } from '../language/transforms';
import { readNormal, readPigment } from '../patterns/index';
import { sizeAtTarget, transformView, turnToTarget, zoomToAngle } from './aim';
import type { View } from './draft';

const MOST_BLUR_SAMPLES = 65536;
const ANGLED = /^(fisheye|ultra_wide_angle|spherical|cylinder)/;
const CYLINDERS = ['cylinder 1', 'cylinder 2', 'cylinder 3', 'cylinder 4'] as const;

/** A camera while its block is read. */
interface Draft extends View {
  focalPoint?: Vec3;
}

const ITEMS: ItemTable<Draft> = {
  perspective: choosing({ type: 'perspective' }),
  orthographic: choosing({ type: 'orthographic' }),
  fisheye: choosing({ type: 'fisheye' }),
  ultra_wide_angle: choosing({ type: 'ultra_wide_angle' }),
  omnimax: choosing({ type: 'omnimax' }),
  panoramic: choosing({ type: 'panoramic' }),
  spherical: choosing({ type: 'spherical' }),
  cylinder(parser, view) {
    view.type = CYLINDERS[parser.integer() - 1] ?? parser.fail("a cylinder camera's type is 1, 2, 3 or 4");
  },
  mesh_camera: (parser) => parser.unsupported('mesh_camera'),
  location: vectorInto('location'),
  direction: vectorInto('direction'),
  right: vectorInto('right'),
  up: vectorInto('up'),
  sky: vectorInto('sky'),
  look_at: vectorInto('lookAt'),
  focal_point: vectorInto('focalPoint'),
  angle(parser, view) {
    view.angle = view.type === 'orthographic' ? parser.optionalFloat(0) : parser.float();
    if (view.type === 'spherical') {
      parser.comma();
      view.sphereAngles = [view.angle, parser.optionalFloat(view.angle / 2)];
    }
    if (!(Math.min(view.angle, ...view.sphereAngles) >= 0))
      parser.fail("a camera's angle cannot be negative");
  },
  normal(parser, view) {
    view.normal = readNormal(parser, view.normal);
  },
  bokeh(parser, view) {
    parser.open();
    while (parser.accept('pigment')) view.bokeh = readPigment(parser);
    parser.close();
  },
  aperture: floatInto('aperture'),
  blur_samples(parser, view) {
    const first = parser.integer();
    parser.comma();
    const second = Math.trunc(parser.optionalFloat(0));
    [view.leastSamples, view.mostSamples] = second === 0 ? [0, first] : [first, second];
    if (!(first >= 1 && view.mostSamples >= first && view.mostSamples <= MOST_BLUR_SAMPLES))
      parser.fail(`blur_samples must be from 1 to ${MOST_BLUR_SAMPLES}, the lesser first`);
  },
  confidence(parser, view) {
    const confidence = parser.float();
    if (confidence > 0 && confidence < 1) view.confidence = confidence;
    else parser.remarkOnce("a camera's confidence is ignored unless it is between 0 and 1");
  },
  variance(parser, view) {
    const variance = parser.float();
    if (variance >= 0 && variance <= 1) view.variance = variance;
    else parser.remarkOnce("a camera's variance is ignored unless it is from 0 to 1");
  },
};

/** From the opening brace. */
export function readCamera(parser: Parser, base: Readonly<View>): View {
  parser.open();
  const view: Draft = { ...(parser.declared('camera') ?? base) };
  if (parser.rules.cameraItemsActInOrder) readInOrder(parser, view);
  else readThenSettle(parser, view);
  if (![view.direction, view.right, view.up].map(length).every((size) => size > 0 && size < Infinity))
    parser.fail("a camera's direction, right and up must each have a length");
  if (areParallel(view.direction, view.up) || areParallel(view.direction, view.right))
    parser.fail("a camera's right and up cannot lie along its direction");
  if (ANGLED.test(view.type) && Math.min(view.angle, ...view.sphereAngles) === 0)
    parser.fail("a curved camera's angle must be more than 0");
  parser.close();
  return view;
}

function readInOrder(parser: Parser, view: Draft): void {
  let aimedLength = 1;
  for (;;) {
    const { word } = parser;
    const matrix = readTransform(parser);
    if (matrix) transformView(view, matrix, parser.rules.shiftsCameraVectors && word !== 'translate');
    else if (!parser.item(ITEMS, view)) break;
    const zooms = word === 'angle' && view.type === 'perspective';
    if (zooms) zoomToAngle(parser, view);
    if (word === 'look_at') turnToTarget(parser, view);
    if (word === 'orthographic') sizeAtTarget(view);
    if (word === 'focal_point') focus(view);
    if (zooms || word === 'look_at') aimedLength = length(view.direction);
  }
  view.focalDistance ??= aimedLength;
}

function readThenSettle(parser: Parser, view: Draft): void {
  const given = new Set<string>();
  const matrices: Matrix[] = [];
  for (;;) {
    given.add(parser.word);
    const matrix = readTransform(parser);
    if (matrix) matrices.push(matrix);
    else if (!parser.item(ITEMS, view)) break;
  }
  const zooms = given.has('angle') && (view.type === 'perspective' || view.type === 'orthographic');
  if (zooms) zoomToAngle(parser, view);
  if (given.has('look_at')) turnToTarget(parser, view);
  if (given.has('orthographic') && (zooms || !(given.has('up') || given.has('right')))) sizeAtTarget(view);
  if (given.has('focal_point')) focus(view);
  view.focalDistance ??= zooms || given.has('look_at') ? length(view.direction) : 1;
  for (const matrix of matrices) transformView(view, matrix, false);
}

function focus(view: Draft): void {
  if (view.focalPoint) view.focalDistance = length(subtract(view.focalPoint, view.location));
}
