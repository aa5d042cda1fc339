import { STEPS } from '../language/limits';
import type { Parser } from '../language/parser';
import { BARE_COAT, type Coat } from '../materials/coat';
import { hasLimits, isIntersection } from './combine';
import { type BodyOf, type Figure, figureOf, groupBody, Trait } from './figure';
import { enter, openScope, type Scope } from './scope';

/**
 * `cutaway_textures`: the faces of operands with no texture take that of what they cut. Each textured piece is cut by
 * copies of them that wear its coat.
 */
export function cutawayBody(parser: Parser, body: BodyOf<'group'>): BodyOf<'group'> {
  const index = body.members.findIndex(
    (member) => member.coat !== BARE_COAT || member.body.traits & Trait.Coated,
  );
  if (index < 0 || (index > 0 && body.operation === 'difference')) return body;
  const pieces = piecesOf(parser, body.members[index], openScope('scene'), []).map((piece) => {
    parser.countSteps(STEPS.object * body.members.length);
    const coat = firstCoatOf(piece, openScope('scene'));
    const members = body.members.map((member, at) =>
      at === index ? piece : member.coat.texture ? member : { ...member, coat },
    );
    return figureOf(groupBody(body.operation, members));
  });
  return groupBody(isMerge(body.members[index]) ? 'merge' : 'union', pieces);
}

function isMerge({ body }: Figure): boolean {
  return body.kind === 'group' && body.operation === 'merge';
}

function piecesOf(parser: Parser, figure: Figure, outer: Scope, pieces: Figure[]): Figure[] {
  parser.countSteps(STEPS.object);
  const { body } = figure;
  const scope = enter(outer, figure);
  if (
    body.kind === 'group' &&
    body.traits & Trait.Coated &&
    !isIntersection(body) &&
    !hasLimits(figure) &&
    !body.ownLights
  )
    for (const member of body.members) piecesOf(parser, member, scope, pieces);
  else pieces.push({ ...figure, matrix: scope.matrix, coat: scope.coat, hiddenFrom: scope.hiddenFrom });
  return pieces;
}

function firstCoatOf(figure: Figure, outer: Scope): Coat {
  const scope = enter(outer, figure);
  const [first] = figure.body.kind === 'group' ? figure.body.members : [];
  return first ? firstCoatOf(first, scope) : scope.coat;
}
