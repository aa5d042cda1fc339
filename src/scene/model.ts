import type { Light } from './light';
import type { Shape } from './shape';
import type { Vec3 } from './vector';

/** What a modelling program exports: surfaces with physical materials, which staging makes into a Scene. */
export interface Model {
  shapes: readonly Shape[];
  /** In any one unit. A light whose colour is 1 at a surface that faces it makes a white surface 1/π bright. */
  lights: readonly Light[];
  cameras: readonly ModelCamera[];
  /** The format's custom. */
  upAxis: 'y' | 'z';
  /** Gives the model's animation, if it has one that takes any time. */
  clip?: () => Clip | undefined;
}

export interface Clip {
  seconds: number;
  poseAt: (seconds: number) => Promise<Model>;
}

export interface ModelCamera {
  name?: string;
  position: Vec3;
  forward: Vec3;
  up: Vec3;
  isOrthographic: boolean;
  /** Half the view's height: at unit distance or, if orthographic, at any. */
  halfHeight: number;
  /** Default: as the picture's shape gives. */
  halfWidth?: number;
  nearDistance: number;
}
