import type { MeshData, Shape } from '../scene/shape';
import { type Attributes, checkedAttributes, type Finishing } from './attributes';
import { type Check, refuse } from './check';
import { Movable } from './movable';

/** All the copies of a patch share one, and so share their memory in the tracer. */
export interface Geometry {
  shapes: readonly Shape[];
  /** The same surface as facets, even where `shapes` are exact. */
  facets: () => readonly MeshData[];
  /** Its back can be seen. */
  isOpen?: boolean;
}

export const NO_ATTRIBUTES: Finishing = Object.freeze({});

/** A patch, a group or a collection. It never changes, so one part can be used in many places. */
export abstract class Part extends Movable {
  readonly attributes: Finishing = NO_ATTRIBUTES;

  /** A copy with these attributes too. */
  with(attributes: Attributes): this {
    return this.changed({ attributes: { ...this.attributes, ...checkedAttributes(attributes) } });
  }
}

/** One surface. */
export class Patch extends Part {
  constructor(readonly geometry: Geometry) {
    super();
  }
}

/** Parts that move together. */
export class Group extends Part {
  constructor(readonly members: readonly Part[]) {
    super();
  }
}

/** A part or a list of parts. */
export type Parts = Part | readonly Part[];

/** Patches, or other groups, that move together and share attributes. */
export function group(...members: Parts[]): Group {
  return new Group(partsIn('group', members));
}

/** The groups of a whole model. It is itself a group, so it can go into a larger one. */
export function collection(...groups: Parts[]): Group {
  return new Group(partsIn('collection', groups));
}

export const partsIn: Check<Part[]> = (name, parts) =>
  [parts]
    .flat(2)
    .map((part, index) =>
      part instanceof Part ? part : refuse(`${name}: member ${index}`, 'a patch or a group', part),
    );
