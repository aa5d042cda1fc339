import type { Normal } from '../../../scene/layered/normal';
import type { Pigment } from '../../../scene/layered/pigment';
import type { Vec3 } from '../../../scene/vector';

export type CameraType =
  | 'perspective'
  | 'orthographic'
  | 'fisheye'
  | 'ultra_wide_angle'
  | 'omnimax'
  | 'panoramic'
  | 'spherical'
  | `cylinder ${1 | 2 | 3 | 4}`;

/** A camera in POV-Ray's terms: the picture spans `direction ± right/2 ± up/2`, and angles are in degrees. */
export interface View {
  type: CameraType;
  location: Vec3;
  direction: Vec3;
  right: Vec3;
  up: Vec3;
  sky: Vec3;
  lookAt: Vec3;
  angle: number;
  sphereAngles: readonly [across: number, down: number];
  normal?: Normal;
  aperture: number;
  bokeh?: Pigment;
  focalDistance?: number;
  leastSamples: number;
  mostSamples: number;
  confidence: number;
  variance?: number;
}

declare module '../language/values' {
  interface Declarables {
    camera: Readonly<View>;
  }
}

export interface CameraDraft {
  view: Readonly<View>;
  defaultView: Readonly<View>;
}

const FIRST_VIEW: View = {
  type: 'perspective',
  location: [0, 0, 0],
  direction: [0, 0, 1],
  right: [1.33, 0, 0],
  up: [0, 1, 0],
  sky: [0, 1, 0],
  lookAt: [0, 0, 1],
  angle: 90,
  sphereAngles: [360, 180],
  aperture: 0,
  leastSamples: 0,
  mostSamples: 0,
  confidence: 0.9,
};

export function startCamera(): CameraDraft {
  return { view: FIRST_VIEW, defaultView: FIRST_VIEW };
}
