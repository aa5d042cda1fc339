import { DEFAULT_FINISH } from '../../../scene/layered/finish';
import type { LayeredMaterial } from '../../../scene/layered/material';
import { BLANK } from '../../../scene/layered/patterned';
import type { LayeredTexture, LayerStack } from '../../../scene/layered/texture';

export interface MaterialsDraft {
  /** It has one layer. */
  defaultTexture: LayerStack;
  /** Opaque materials that have nothing of their own but switches, by their texture and then those switches. */
  shared: WeakMap<LayeredTexture, LayeredMaterial[]>;
  bodies: WeakMap<object, number>;
  bodyCount: number;
}

export function startMaterials(): MaterialsDraft {
  return {
    defaultTexture: { layers: [{ pigment: BLANK, finish: DEFAULT_FINISH, halos: [] }] },
    shared: new WeakMap(),
    bodies: new WeakMap(),
    bodyCount: 0,
  };
}
