import type { Rgb } from '../scene/vector';

/** These work for every scene language. */
export interface CameraOptions {
  /** One of a model's cameras, by name or by number from 0; `auto` frames the model anew. */
  camera?: string;
  /** Degrees to the right and upwards: round from the scene's own camera or, where it has none, from the front. */
  orbit?: { yaw: number; pitch: number };
  /** 2 shows things twice as large. */
  zoom?: number;
  /** The picture's height, in degrees. */
  fov?: number;
  up?: 'y' | 'z';
}

export interface StagingOptions extends CameraOptions {
  /** As the monitor shows it, from 0 to 1. */
  background?: Rgb;
  /** The path of a Radiance .hdr panorama, to stand behind the scene and to light a model. */
  env?: string;
  stage?: 'studio' | '1987';
  /** In stops, where 0 takes lights at their own values. Default: automatic. */
  exposure?: number;
  /** Path-traced bounce light. */
  gi?: boolean;
}
