import type { Size } from '../picture/framebuffer';
import { cross, length, scale, unit, type Vec3 } from './vector';

/** The picture spans `forward ± right ± up` as seen from `position`. */
export interface Camera {
  position: Vec3;
  forward: Vec3;
  right: Vec3;
  up: Vec3;
  /** Which way is up in the scene, for turning the camera. Default: `up`. */
  sky?: Vec3;
  /** Orthographic: all rays run along `forward`, from `position ± right ± up`. */
  isParallel?: boolean;
  /** Where `forward` meets the picture, as shares of its width and height from the top left. Default: the middle. */
  axisPoint?: readonly [x: number, y: number];
  /** Nothing nearer than this, measured along `forward`, is seen directly. */
  nearDistance?: number;
  lens?: Lens;
}

/** A square lens that is sharp at one distance along every ray. */
export interface Lens {
  halfSide: number;
  focusDistance: number;
}

/** The picture that a scene is wanted for. */
export interface Viewport extends Size {
  /** A pixel's width over its height, on a real screen. Without it, the camera rule of the scene's language holds. */
  pixelAspect?: number;
}

/** A right-handed camera whose picture has the given half-width and half-height at unit distance. */
export function aimCamera(position: Vec3, direction: Vec3, upward: Vec3, halfView: Size): Camera {
  const forward = unit(direction);
  const right = unit(cross(forward, upward));
  const up = cross(right, forward);
  return {
    position,
    forward,
    sky: upward,
    right: scale(right, halfView.width),
    up: scale(up, halfView.height),
  };
}

/** Widens the view across or down until round things are round on the screen, so that nothing framed is lost. */
export function fitCamera(camera: Camera, { width, height, pixelAspect }: Viewport): Camera {
  if (pixelAspect === undefined) return camera;
  const widening = (width * pixelAspect) / height / (length(camera.right) / length(camera.up));
  const [across, down] = widening > 1 ? [widening, 1] : [1, 1 / widening];
  const [x, y] = camera.axisPoint ?? [0.5, 0.5];
  return {
    ...camera,
    right: scale(camera.right, across),
    up: scale(camera.up, down),
    axisPoint: [0.5 + (x - 0.5) / across, 0.5 + (y - 0.5) / down],
  };
}
