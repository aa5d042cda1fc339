// The shapes of bodies that hold no other objects.

import type { LayeredMaterial } from '../../../scene/layered/material';
import type { Mesh, Shape } from '../../../scene/shape';
import { STEPS } from '../language/limits';
import type { Parser } from '../language/parser';
import { BARE_COAT, type Coat } from '../materials/coat';
import { materialOf } from '../materials/material';
import { determinantOf, transformBall, transformMesh, transformShape } from './bake';
import { facingIndices } from './facing';
import { type Body, type BodyOf, Trait } from './figure';
import { coatWithin, type Scope } from './scope';
import type { ShapeList } from './shape-list';

/** Undefined where the material is left to an instance, or there is to be none. */
export function materialIn(
  parser: Parser,
  scope: Scope,
  { traits }: Body,
  coat = scope.coat,
  parts?: readonly LayeredMaterial[],
): LayeredMaterial | undefined {
  if (scope.use === 'region' || (scope.use === 'shared' && coat === BARE_COAT && !parts)) return undefined;
  return materialOf(parser, coat, {
    isSmoothPatch: (traits & Trait.Smooth) !== 0,
    parts,
    lights: scope.lighting?.lights,
    seesGlobalLights: scope.lighting?.seesGlobalLights,
  });
}

export function addLeaf(
  parser: Parser,
  body: Exclude<Body, { kind: 'group' | 'light' }>,
  scope: Scope,
  list: ShapeList,
): void {
  const { matrix, hiddenFrom } = scope;
  parser.countSteps(stepsToCopy(body));
  if (body.kind === 'triangle')
    list.addTriangle(
      matrix ? transformMesh(body, matrix) : body,
      materialIn(parser, scope, body),
      hiddenFrom,
    );
  else if (body.kind === 'blob') list.shapes.push(blobIn(parser, body, scope));
  else if (body.kind === 'mesh') list.shapes.push(meshIn(parser, body, scope));
  else addShapes(body.shapes, materialIn(parser, scope, body), scope, list);
}

function stepsToCopy(body: Body): number {
  if (body.kind === 'blob') return STEPS.object * body.size;
  const first = body.kind === 'shapes' ? body.shapes[0] : undefined;
  return first?.kind === 'polygon' ? first.positions.length / 3 : body.size;
}

function addShapes(
  shapes: readonly Shape[],
  material: LayeredMaterial | undefined,
  scope: Scope,
  list: ShapeList,
): void {
  const { matrix, hiddenFrom } = scope;
  if (!matrix) {
    for (const shape of shapes)
      list.shapes.push(dress(Object.assign({ material }, shape), material, hiddenFrom));
    return;
  }
  const baked = shapes.length === 1 ? transformShape(shapes[0], matrix, !!material?.isUvMapped) : undefined;
  list.shapes.push(
    dress(baked ?? { kind: 'instance', shapes, worldFromObject: matrix }, material, hiddenFrom),
  );
}

function dress(shape: Shape, material: LayeredMaterial | undefined, hiddenFrom: number): Shape {
  shape.material = material;
  if (hiddenFrom !== 0) shape.hiddenFrom = hiddenFrom;
  return shape;
}

function blobIn(parser: Parser, body: BodyOf<'blob'>, scope: Scope): Shape {
  const { matrix, hiddenFrom } = scope;
  const parts: LayeredMaterial[] = [];
  const balls = body.balls.map((own, index) => {
    const ball = matrix ? transformBall(own, matrix) : own;
    const material =
      body.coats[index] === BARE_COAT ? undefined : partMaterial(parser, body, scope, body.coats[index]);
    if (material) parts.push(material);
    return material ? { ...ball, material } : ball;
  });
  const material = materialIn(parser, scope, body, scope.coat, parts.length > 0 ? parts : undefined);
  return { kind: 'blob', threshold: body.threshold, balls, material, hiddenFrom };
}

function meshIn(parser: Parser, body: BodyOf<'mesh'>, scope: Scope): Shape {
  const { textures, insideToward } = body;
  const { matrix, hiddenFrom } = scope;
  const mesh: Mesh = { kind: 'mesh', ...body.mesh, ...(matrix && transformMesh(body.mesh, matrix)) };
  mesh.indices = facingIndices(mesh, matrix !== undefined && determinantOf(matrix) < 0);
  if (textures && scope.use !== 'region') {
    const parts = textures.areBlended ? [] : undefined;
    const list = textures.coats.flatMap((coat) => partMaterial(parser, body, scope, coat, parts) ?? []);
    mesh.vertexMaterials = { list, places: textures.places };
  }
  const whole: Shape = insideToward ? { kind: 'solid', shapes: [mesh], insideToward } : mesh;
  return dress(whole, materialIn(parser, scope, body), hiddenFrom);
}

function partMaterial(
  parser: Parser,
  body: Body,
  scope: Scope,
  coat: Coat,
  parts?: readonly LayeredMaterial[],
): LayeredMaterial | undefined {
  const part = scope.coat.isUvMapped ? { ...coat, isUvMapped: true } : coat;
  return materialIn(parser, scope, body, coatWithin(scope, part), parts);
}
