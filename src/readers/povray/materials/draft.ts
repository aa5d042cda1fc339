import { DEFAULT_FINISH } from '../../../scene/layered/finish';
import type { LayeredMaterial } from '../../../scene/layered/material';
import { BLANK } from '../../../scene/layered/patterned';
import type { LayeredTexture, LayerStack } from '../../../scene/layered/texture';

export interface MaterialsDraft {
  /** It has one layer. */
  defaultTexture: LayerStack;
  /** Opaque materials that have nothing of their own but switches, by their texture and then those switches. */
  shared: Map<LayeredTexture, LayeredMaterial[]>;
  bodies: Map<object, number>;
  bodyCount: number;
}

export function startMaterials(): MaterialsDraft {
  return {
    defaultTexture: { layers: [{ pigment: BLANK, finish: DEFAULT_FINISH, halos: [] }] },
    shared: new Map(),
    bodies: new Map(),
    bodyCount: 0,
  };
}
