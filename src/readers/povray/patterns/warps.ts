import { CALM } from '../../../scene/layered/turbulence';
import type { BlackHole, RepeatWarp, Warp, Wrapping } from '../../../scene/layered/warp';
import type { Vec3 } from '../../../scene/vector';
import type { ItemTable } from '../language/grammar';
import type { Parser } from '../language/parser';
import { choosing, floatInto, readDirection, setting, vectorInto } from '../language/setters';
import { OCTAVE_ITEMS } from './turbulence';

const NONE: Vec3 = [0, 0, 0];

const REPEAT_ITEMS: ItemTable<RepeatWarp> = {
  offset: vectorInto('offset'),
  flip: setting('flip', (parser) => eachAxis(parser.vector(), (part) => (part === 0 ? 1 : -1))),
};

const BLACK_HOLE_ITEMS: ItemTable<BlackHole> = {
  strength: floatInto('strength'),
  falloff: floatInto('falloff'),
  inverse: choosing({ isInverse: true }),
  repeat: vectorInto('spacing'),
  turbulence: vectorInto('scatter'),
  type: (parser, hole) => {
    // Only type 0 was ever defined. The others move nothing.
    if (parser.integer() !== 0) hole.radius = 0;
  },
};

const WRAPPING_ITEMS: ItemTable<Wrapping> = {
  orientation: setting('orientation', readDirection),
  dist_exp: floatInto('distancePower'),
};

/** Each starts after its keyword. */
const READERS: Readonly<Record<string, (parser: Parser) => Warp>> = {
  turbulence: (parser) => ({
    type: 'turbulence',
    turbulence: parser.items(OCTAVE_ITEMS, { ...CALM, amount: parser.vector() }),
  }),
  repeat: readRepeat,
  black_hole: readBlackHole,
  cylindrical: (parser) => parser.items(WRAPPING_ITEMS, wrapping('cylindrical')),
  spherical: (parser) => parser.items(WRAPPING_ITEMS, wrapping('spherical')),
  toroidal: (parser) =>
    parser.items<Wrapping>({ ...WRAPPING_ITEMS, major_radius: floatInto('size') }, wrapping('toroidal')),
  cubic: () => wrapping('cubic'),
  planar: (parser) => {
    if (!parser.atNumber) return { ...wrapping('planar'), size: 0 };
    const orientation = readDirection(parser);
    parser.comma();
    return { ...wrapping('planar'), orientation, size: parser.float() };
  },
};

/** From the opening brace. */
export function readWarp(parser: Parser): Warp {
  parser.open();
  const read = READERS[parser.word] ?? parser.expected('a kind of warp');
  if (read !== READERS.turbulence && read !== readRepeat && read !== readBlackHole) parser.noteLaterSyntax();
  parser.advance();
  const warp = read(parser);
  parser.close();
  return warp;
}

function wrapping(type: Wrapping['type']): Wrapping {
  return { type, orientation: [0, 0, 1], distancePower: 0, size: 1 };
}

function readRepeat(parser: Parser): RepeatWarp {
  const step = parser.vector();
  if (step.filter((part) => part !== 0).length !== 1)
    parser.fail('a repeat warp must lie along just one axis');
  const axis = step.findIndex((part) => part !== 0);
  // POV-Ray rounds the width, which decides the slab of a surface that lies at a multiple of it.
  return parser.items(REPEAT_ITEMS, {
    type: 'repeat',
    axis,
    width: Math.fround(step[axis]),
    offset: NONE,
    flip: [1, 1, 1],
  });
}

function readBlackHole(parser: Parser): BlackHole {
  const place = parser.vector();
  parser.comma();
  const hole = parser.items(BLACK_HOLE_ITEMS, {
    type: 'blackHole',
    centre: place,
    radius: parser.float(),
    strength: 1,
    falloff: 2,
    isInverse: false,
    spacing: NONE,
    scatter: NONE,
  });
  // Each hole of a grid must lie within its own cell.
  const { radius, scatter } = hole;
  const centre = eachAxis(place, (part, axis) => (hole.spacing[axis] > 0 ? Math.max(part, radius) : part));
  const spacing = eachAxis(hole.spacing, (part, axis) =>
    part > 0 ? Math.max(part, centre[axis] + radius + scatter[axis]) : 0,
  );
  return { ...hole, centre, spacing };
}

function eachAxis([x, y, z]: Vec3, change: (part: number, axis: number) => number): Vec3 {
  return [change(x, 0), change(y, 1), change(z, 2)];
}
