// Keyframes, by section 3.11 and appendix C of the glTF 2.0 specification.
import type { AnimationSampler, GLTF, Node, Root } from '@gltf-transform/core';
import { FormatError, type Notify } from '../../runtime/errors';
import { quoteName } from '../named-files';
import { finiteFloatsOf } from './values';

type Path = GLTF.AnimationChannelTargetPath;

/** What animation has changed of each node. */
export type Pose = Map<Node, Partial<Record<Path, number[]>>>;

/** Plays all animations together, save one that drives something that an earlier one does. */
export function poseAt(root: Root, seconds: number, notify: Notify): Pose {
  const pose: Pose = new Map();
  const unplayed: string[] = [];
  for (const [index, animation] of root.listAnimations().entries()) {
    const channels = animation.listChannels().flatMap((channel) => {
      const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
      return node && path && sampler ? [{ node, path, sampler }] : [];
    });
    if (channels.some(({ node, path }) => pose.get(node)?.[path])) {
      unplayed.push(animation.getName() ? quoteName(animation.getName()) : `number ${index}`);
      continue;
    }
    for (const { node, path, sampler } of channels)
      pose.set(node, { ...pose.get(node), [path]: sample(sampler, seconds, path === 'rotation') });
  }
  if (root.listAnimations().length === 0) notify('the model has no animation, and is drawn at rest');
  if (unplayed.length > 0)
    notify(`of animations that move the same parts, the first is played, and not ${unplayed.join(', ')}`);
  return pose;
}

function sample(sampler: AnimationSampler, seconds: number, isRotation: boolean): number[] {
  const [input, output, interpolation] = [
    sampler.getInput(),
    sampler.getOutput(),
    sampler.getInterpolation(),
  ];
  if (!input || !output) throw new FormatError('an animation sampler needs an input and an output');
  const times = finiteFloatsOf("an animation's input", input, 1);
  const values = finiteFloatsOf("an animation's output", output, output.getElementSize());
  // A cubic key holds the tangent in, the value and the tangent out.
  const parts = interpolation === 'CUBICSPLINE' ? 3 : 1;
  const size = values.length / times.length / parts;
  if (!Number.isInteger(size)) throw new FormatError('an animation must have as many values as times');
  const part = (index: number): number[] => Array.from(values.subarray(index * size, (index + 1) * size));
  const valueAt = (key: number): number[] => part(parts === 3 ? key * 3 + 1 : key);

  // Times are single precision, so a key at 0.1 lies a little after 0.1.
  const next = times.findIndex((time) => time > Math.fround(seconds));
  if (next <= 0) return valueAt(next === 0 ? 0 : times.length - 1);
  const [from, to] = [valueAt(next - 1), valueAt(next)];
  const span = times[next] - times[next - 1];
  const t = (seconds - times[next - 1]) / span;
  if (interpolation === 'STEP') return from;
  if (parts === 1)
    return isRotation ? slerp(from, to, t) : from.map((start, i) => start + (to[i] - start) * t);
  const [leaving, arriving] = [part(next * 3 - 1), part(next * 3)];
  const ease = t * t * (3 - 2 * t);
  return from.map(
    (start, i) =>
      start + (to[i] - start) * ease + span * t * (1 - t) * ((1 - t) * leaving[i] - t * arriving[i]),
  );
}

/** The shorter way round. The result is not yet of unit length. */
function slerp(from: number[], to: number[], t: number): number[] {
  const cosine = from.reduce((sum, value, i) => sum + value * to[i], 0);
  const angle = Math.max(1e-6, Math.acos(Math.min(1, Math.abs(cosine))));
  const toShare = (cosine < 0 ? -1 : 1) * Math.sin(t * angle);
  return from.map((start, i) => start * Math.sin((1 - t) * angle) + to[i] * toShare);
}
