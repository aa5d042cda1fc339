import type { Size } from '../picture/framebuffer';
import type { Normal } from './layered/normal';
import type { Pigment } from './layered/pigment';
import { cross, dot, length, scale, unit, type Vec3 } from './vector';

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
  /** Default: a flat picture. */
  projection?: Projection;
  /** Bends each ray as it would a surface's normal. A flat picture spans −0.5 to 0.5 of its x and y. */
  ripple?: Normal;
}

/**
 * A curved picture. Its points have coordinates x and y, most of them angles in radians, which weigh the camera's
 * vectors as `kernel/cameras/projection.ts` shows. With `isParallel`, a cylinder's rays start all along its axis.
 */
export interface Projection {
  kind: 'fisheye' | 'dome' | 'wide' | 'panorama' | 'sphere' | 'uprightCylinder' | 'lyingCylinder';
  /** The x and y that lie half a picture from the axis. */
  span: readonly [x: number, y: number];
  /** The picture is black beyond this radius (fisheye, dome) or latitude (panorama, sphere). */
  limit?: number;
}

/** A square lens that is sharp at one distance along every ray. */
export interface Lens {
  halfSide: number;
  focusDistance: number;
  /** Only the disc within the square is open, and what is sharp is a plane. */
  isRound?: boolean;
  /** In place of that disc: the brighter this is over the unit square of x and y, the more open the lens. */
  mask?: Pigment;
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

/** Half the picture's width and height, at the scale that it has round the axis. */
export function halfViewOf({ right, up, projection }: Camera): Size {
  const [x, y] = projection?.span ?? [1, 1];
  return { width: x * length(right), height: y * length(up) };
}

/** Takes in so many times as much, across and down. */
export function widenCamera(camera: Camera, across: number, down: number): Camera {
  const { right, up, projection } = camera;
  if (!projection) return { ...camera, right: scale(right, across), up: scale(up, down) };
  const [x, y] = projection.span;
  return { ...camera, projection: { ...projection, span: [x * across, y * down] } };
}

/** Widens the view across or down until round things are round on the screen, so that nothing framed is lost. */
export function fitCamera(camera: Camera, { width, height, pixelAspect }: Viewport): Camera {
  // A picture that has angles one way and lengths the other shows a ball as round at one distance only.
  if (pixelAspect === undefined || (camera.isParallel && camera.projection)) return camera;
  const view = halfViewOf(camera);
  const widening = (width * pixelAspect) / height / (view.width / view.height);
  const [across, down] = widening > 1 ? [widening, 1] : [1, 1 / widening];
  const [x, y] = camera.axisPoint ?? [0.5, 0.5];
  return {
    ...widenCamera(camera, across, down),
    axisPoint: [0.5 + (x - 0.5) / across, 0.5 + (y - 0.5) / down],
  };
}

/** Whether x, y and z appear as the fingers of a left hand. */
export function isLeftHanded({ forward, right, up }: Camera): boolean {
  return dot(cross(up, forward), right) > 0;
}
