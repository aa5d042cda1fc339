import type { Size } from '../picture/framebuffer';
import type { Rgb, Vec3 } from './vector';

/**
 * What lies far away in every direction, by longitude and latitude. The top row is up. The middle column looks along
 * −z, or along +y if z is up, and columns to its right turn towards +x.
 */
export interface Panorama extends Size {
  rgb: Float32Array;
  upAxis: 'y' | 'z';
}

/** The direction of the middle of a texel, and the share of the sphere that it covers. */
export function texelOf(
  { width, height, upAxis }: Omit<Panorama, 'rgb'>,
  index: number,
): { direction: Vec3; share: number } {
  const longitude = 2 * Math.PI * (((index % width) + 0.5) / width - 0.5);
  const [top, bottom] = [0, 1].map((edge) => (Math.PI * (Math.floor(index / width) + edge)) / height);
  const [rise, across] = [Math.cos((top + bottom) / 2), Math.sin((top + bottom) / 2)];
  const [x, away] = [across * Math.sin(longitude), across * Math.cos(longitude)];
  return {
    direction: upAxis === 'y' ? [x, rise, -away] : [x, away, rise],
    share: (Math.cos(top) - Math.cos(bottom)) / 2 / width,
  };
}

export function paintPanorama(
  layout: Omit<Panorama, 'rgb'>,
  colorToward: (direction: Vec3) => Rgb,
): Panorama {
  const rgb = new Float32Array(layout.width * layout.height * 3);
  for (let index = 0; index < rgb.length / 3; index++)
    rgb.set(colorToward(texelOf(layout, index).direction), index * 3);
  return { ...layout, rgb };
}

/** Averages whole blocks of texels until the panorama is no wider than `widest`, and no more than half as high. */
export function shrinkPanorama(panorama: Panorama, widest: number): Panorama {
  const width = Math.min(panorama.width, widest);
  const height = Math.min(panorama.height, widest / 2);
  const sums = new Float32Array(width * height * 3);
  const counts = new Uint32Array(width * height);
  for (let y = 0, from = 0; y < panorama.height; y++) {
    const row = Math.floor((y * height) / panorama.height) * width;
    for (let x = 0; x < panorama.width; x++) {
      const to = row + Math.floor((x * width) / panorama.width);
      for (let channel = 0; channel < 3; channel++) sums[to * 3 + channel] += panorama.rgb[from++];
      counts[to]++;
    }
  }
  return {
    width,
    height,
    upAxis: panorama.upAxis,
    rgb: sums.map((sum, i) => sum / counts[Math.floor(i / 3)]),
  };
}

/** How bright a white, matt surface is under the panorama, by the direction that it faces. */
export function irradianceOf(panorama: Panorama): Panorama {
  const small = shrinkPanorama(panorama, 32);
  const layout = { width: 32, height: 16, upAxis: panorama.upAxis };
  const texels = Array.from({ length: layout.width * layout.height }, (_, index) => {
    const x = Math.floor(((index % layout.width) * small.width) / layout.width);
    const y = Math.floor((Math.floor(index / layout.width) * small.height) / layout.height);
    return { ...texelOf(layout, index), at: (y * small.width + x) * 3 };
  });
  return paintPanorama({ ...layout, width: 24, height: 12 }, (normal) => {
    let [red, green, blue, total] = [0, 0, 0, 0];
    for (const { direction, share, at } of texels) {
      const weight = share * (direction[0] * normal[0] + direction[1] * normal[1] + direction[2] * normal[2]);
      if (weight <= 0) continue;
      red += weight * small.rgb[at];
      green += weight * small.rgb[at + 1];
      blue += weight * small.rgb[at + 2];
      total += weight;
    }
    return [red / total, green / total, blue / total];
  });
}
