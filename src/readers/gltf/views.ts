// Cameras and lights, which both look down their node's −z.
import type { Node } from '@gltf-transform/core';
import type { Light as PunctualLight } from '@gltf-transform/extensions';
import { FormatError } from '../../runtime/errors';
import type { Light } from '../../scene/light';
import { type Matrix, transformDirection, transformPoint } from '../../scene/matrix';
import type { ModelCamera } from '../../scene/model';
import { areParallel, length, scale, unit } from '../../scene/vector';
import { clamped, color } from './values';

/** A node that is scaled to nothing has no direction to look in. */
export function cameraOf(node: Node, worldFromNode: Matrix): ModelCamera | undefined {
  const camera = node.getCamera();
  const forward = transformDirection(worldFromNode, [0, 0, -1]);
  const up = transformDirection(worldFromNode, [0, 1, 0]);
  if (!camera || areParallel(forward, up)) return undefined;
  const isOrthographic = camera.getType() === 'orthographic';
  const halfHeight = isOrthographic ? Math.abs(camera.getYMag()) : Math.tan(camera.getYFov() / 2);
  const aspect = camera.getAspectRatio();
  const halfWidth = isOrthographic ? Math.abs(camera.getXMag()) : aspect ? aspect * halfHeight : undefined;
  if (![halfHeight, halfWidth ?? 1].every((half) => half > 0 && half < Infinity))
    throw new FormatError("a camera's view must have a width and a height");
  return {
    // Blender shows its users the node's name.
    name: String(node.getName() || camera.getName()) || undefined,
    position: transformPoint(worldFromNode, [0, 0, 0]),
    forward: unit(forward),
    up: unit(up),
    isOrthographic,
    halfHeight,
    halfWidth,
    nearDistance: clamped('znear', camera.getZNear() ?? 0, 0, Infinity),
  };
}

/** In lux for a directional light, and in candela, which is lux at a metre, for the others. */
export function lightOf(node: Node, worldFromNode: Matrix): Light | undefined {
  const light = node.getExtension<PunctualLight>('KHR_lights_punctual');
  const forward = transformDirection(worldFromNode, [0, 0, -1]);
  if (!light || (light.getType() !== 'point' && length(forward) === 0)) return undefined;
  const intensity = clamped("a light's intensity", light.getIntensity(), 0, Infinity);
  const lux = scale(color("a light's color", light.getColor(), Infinity), intensity);
  if (light.getType() === 'directional')
    return { kind: 'directional', color: lux, direction: scale(unit(forward), -1) };

  const position = transformPoint(worldFromNode, [0, 0, 0]);
  const range = clamped("a light's range", light.getRange() ?? 0, 0, Infinity) || undefined;
  const point = { kind: 'point', color: lux, position, reach: 1, range } as const;
  if (light.getType() !== 'spot') return point;
  const outerAngle = clamped('outerConeAngle', light.getOuterConeAngle(), 0, Math.PI / 2);
  const innerAngle = clamped('innerConeAngle', light.getInnerConeAngle(), 0, outerAngle);
  return { ...point, spot: { direction: unit(forward), innerAngle, outerAngle } };
}
