// Cameras and lights, which both look down their node's −z.
import { FormatError } from '../../runtime/errors';
import type { Light } from '../../scene/light';
import { transformDirection, transformPoint } from '../../scene/matrix';
import type { ModelCamera } from '../../scene/model';
import { areParallel, length, scale, unit } from '../../scene/vector';
import type { Asset } from './document';
import { extensionsOf, type PosedNode } from './nodes';
import { clamped, color } from './values';

interface PunctualLight {
  type: 'directional' | 'point' | 'spot';
  color?: number[];
  intensity?: number;
  range?: number;
  spot?: { innerConeAngle?: number; outerConeAngle?: number };
}

/** A node that is scaled to nothing has no direction to look in. */
export function cameraOf({ node, worldFromNode }: PosedNode, { cameras }: Asset): ModelCamera | undefined {
  if (node.camera === undefined) return undefined;
  const camera = cameras[node.camera];
  const forward = transformDirection(worldFromNode, [0, 0, -1]);
  const up = transformDirection(worldFromNode, [0, 1, 0]);
  if (areParallel(forward, up)) return undefined;
  const isOrthographic = camera.getType() === 'orthographic';
  const halfHeight = isOrthographic ? Math.abs(camera.getYMag()) : Math.tan(camera.getYFov() / 2);
  const aspect = camera.getAspectRatio();
  const halfWidth = isOrthographic ? Math.abs(camera.getXMag()) : aspect ? aspect * halfHeight : undefined;
  if (![halfHeight, halfWidth ?? 1].every((half) => half > 0 && half < Infinity))
    throw new FormatError("a camera's view must have a width and a height");
  return {
    // Blender shows its users the node's name.
    name: String(node.name || camera.getName()) || undefined,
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
export function lightOf({ node, worldFromNode }: PosedNode, { json }: Asset): Light | undefined {
  const index = extensionsOf(node).KHR_lights_punctual?.light;
  if (index === undefined) return undefined;
  const { lights } = Object(json.extensions).KHR_lights_punctual;
  const light: PunctualLight = lights[index];
  const forward = transformDirection(worldFromNode, [0, 0, -1]);
  if (light.type !== 'point' && length(forward) === 0) return undefined;
  const intensity = clamped("a light's intensity", light.intensity ?? 1, 0, Infinity);
  const lux = scale(color("a light's color", light.color ?? [1, 1, 1], Infinity), intensity);
  if (light.type === 'directional')
    return { kind: 'directional', color: lux, direction: scale(unit(forward), -1) };

  const position = transformPoint(worldFromNode, [0, 0, 0]);
  const range = clamped("a light's range", light.range ?? 0, 0, Infinity) || undefined;
  const point = { kind: 'point', color: lux, position, reach: 1, range } as const;
  if (light.type !== 'spot') return point;
  const outerAngle = clamped('outerConeAngle', light.spot?.outerConeAngle ?? Math.PI / 4, 0, Math.PI / 2);
  const innerAngle = clamped('innerConeAngle', light.spot?.innerConeAngle ?? 0, 0, outerAngle);
  return { ...point, spot: { direction: unit(forward), innerAngle, outerAngle } };
}
