// Objects as they are written, before they become the scene's shapes.

import type { MediaMaterial } from '../../scene/media-material';
import type { Shape } from '../../scene/shape';
import type { Combination } from '../../scene/solids';
import type { Texture } from './textures';
import type { Step } from './transforms';

/** An aggregate, or a wrapper that gives one figure a name, a surface, transforms or textures. */
export interface Group {
  kind: 'group';
  members: Figure[];
  /** How many groups lie within each other, with this one. */
  height: number;
  material?: MediaMaterial;
  operation?: Combination['operation'];
  steps?: Step[];
  textures?: Texture[];
  /** For a named object: how many times `object` names it. */
  uses?: number;
}

export type Figure = Shape | Group;
