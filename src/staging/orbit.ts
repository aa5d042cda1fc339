import { type Camera, widenCamera } from '../scene/camera';
import type { Scene } from '../scene/scene';
import { dot, unit } from '../scene/vector';
import { orbited, subjectDistance } from './move-camera';

/** Degrees above or below the subject. Past the pole, the picture would turn upside down. */
const HIGHEST = 89;
const MOST_ZOOM = 1000;
const LEAST_ZOOM = 0.05;

/** A scene's camera, as it is turned round its subject and zoomed a little at a time. */
export class Orbit {
  private readonly start: Camera;
  private readonly distance: number;
  private readonly startHeight: number;
  private yaw = 0;
  private pitch = 0;
  private zoom = 1;

  constructor({ camera, shapes }: Scene) {
    this.start = camera;
    this.distance = subjectDistance(camera, shapes);
    const rise = -dot(unit(camera.forward), unit(camera.sky ?? camera.up));
    this.startHeight = (Math.asin(clamp(rise, -1, 1)) * 180) / Math.PI;
  }

  get camera(): Camera {
    const turned =
      this.yaw || this.pitch ? orbited(this.start, this.distance, this.yaw, this.pitch) : this.start;
    return widenCamera(turned, 1 / this.zoom, 1 / this.zoom);
  }

  /** By degrees to the right and upwards, and a factor. */
  move(yaw: number, pitch: number, zoom: number): void {
    this.yaw += yaw;
    if (pitch)
      this.pitch = clamp(this.pitch + pitch, -HIGHEST - this.startHeight, HIGHEST - this.startHeight);
    this.zoom = clamp(this.zoom * zoom, LEAST_ZOOM, MOST_ZOOM);
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
