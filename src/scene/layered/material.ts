import type { Matrix } from '../matrix';
import { DEFAULT_FINISH } from './finish';
import type { Interior } from './interior';
import type { Lamp } from './lamp';
import { plainPigment } from './pigment';
import { isClearTexture, type LayeredTexture } from './texture';

/** Something that many shapes share, each in a place of its own. */
export interface Placed<T> {
  value: T;
  /** To the space of the list that holds the shape or instance whose material this is. */
  placement?: Matrix;
}

export interface LayeredMaterial {
  kind: 'layered';
  texture: Placed<LayeredTexture>;
  /** For the back of the surface. Default: `texture`. */
  backTexture?: Placed<LayeredTexture>;
  /** The textures lie over the shape's u and v, not in space. */
  isUvMapped?: boolean;
  /** Default: the optics and halos of the top layer where a ray meets it. */
  interior?: Placed<Interior>;
  /** Places those halos. */
  haloPlacement?: Matrix;
  /** A ray that crosses a surface enters its body or, if it is within that already, leaves it. */
  body: number;
  /** Fog, media and halos reach into it. */
  isHollow?: boolean;
  /** Lamps behind the surface light it like those in front. */
  isLitFromBehind?: boolean;
  /** Local lamps, from the scene's lights, that light it. */
  lights?: readonly Lamp[];
  ignoresGlobalLights?: boolean;
  /** The materials that the shape blends in place of this one's textures. */
  parts?: readonly LayeredMaterial[];
}

export const DEFAULT_LAYERED_MATERIAL: LayeredMaterial = {
  kind: 'layered',
  texture: {
    value: { layers: [{ pigment: plainPigment([0.8, 0.8, 0.8, 0, 0]), finish: DEFAULT_FINISH, halos: [] }] },
  },
  body: 0,
};

/** Whether light may pass through some part of it. */
export function isClear({ texture, backTexture = texture, parts }: LayeredMaterial): boolean {
  return isClearTexture(texture.value) || isClearTexture(backTexture.value) || !!parts?.some(isClear);
}
