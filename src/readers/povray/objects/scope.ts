import type { Lamp } from '../../../scene/layered/lamp';
import type { Matrix } from '../../../scene/matrix';
import { compose } from '../language/transforms';
import { BARE_COAT, type Coat, inheritCoat, transformCoat } from '../materials/coat';
import type { Figure } from './figure';

/** The lamps that light the objects of a light group. */
export interface Lighting {
  lights: Lamp[];
  seesGlobalLights: boolean;
}

/** What the objects round a body have said of it. */
export interface Scope {
  /** To the space of the list that is being filled. */
  matrix: Matrix | undefined;
  coat: Coat;
  hiddenFrom: number;
  lighting: Lighting | undefined;
  /** Something round it is inverted or cut away, which takes the inner faces out of unions. */
  mergesUnions: boolean;
  /** A shared list leaves bare shapes to the instances that show it, and a region has no materials or lamps. */
  use: 'scene' | 'shared' | 'region';
}

export function openScope(use: Scope['use'], matrix?: Matrix): Scope {
  return { matrix, coat: BARE_COAT, hiddenFrom: 0, lighting: undefined, mergesUnions: false, use };
}

/** The scope of a figure's body. */
export function enter(outer: Scope, { matrix, coat, hiddenFrom, isInverse }: Figure): Scope {
  const isRegion = outer.use === 'region';
  return {
    matrix: outer.matrix ? compose(matrix, outer.matrix) : matrix,
    coat: isRegion ? BARE_COAT : coatWithin(outer, coat),
    hiddenFrom: isRegion ? 0 : outer.hiddenFrom | hiddenFrom,
    lighting: outer.lighting,
    mergesUnions: outer.mergesUnions || isInverse,
    use: outer.use,
  };
}

export function coatWithin(outer: Scope, coat: Coat): Coat {
  if (coat === BARE_COAT) return outer.coat;
  return inheritCoat(outer.matrix ? transformCoat(coat, outer.matrix) : coat, outer.coat);
}
