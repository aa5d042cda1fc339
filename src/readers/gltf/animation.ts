// Keyframes, by section 3.11 and appendix C of the glTF 2.0 specification.
import type { Animation, AnimationSampler, GLTF, Node, Root } from '@gltf-transform/core';
import { FormatError, type Notify, OptionError } from '../../runtime/errors';
import { quoteName } from '../named-files';
import { finiteFloatsOf } from './values';

type Path = GLTF.AnimationChannelTargetPath;

/** What animation has changed of each node. */
export type Pose = Map<Node, Partial<Record<Path, number[]>>>;

export interface Channel {
  node: Node;
  path: Path;
  sampler: AnimationSampler;
}

/** Those of the animation that `clip` names, or else of all, save one that drives something that an earlier one does. */
export function playedChannels(root: Root, clip: string | undefined, notify: Notify): Channel[] {
  const played: Channel[] = [];
  const driven = new Map<Node, Path[]>();
  const unplayed: string[] = [];
  for (const animation of clip === undefined ? root.listAnimations() : [namedAnimation(root, clip)]) {
    const channels = animation.listChannels().flatMap((channel) => {
      const [node, path, sampler] = [channel.getTargetNode(), channel.getTargetPath(), channel.getSampler()];
      return node && path && sampler ? [{ node, path, sampler }] : [];
    });
    if (channels.some(({ node, path }) => driven.get(node)?.includes(path))) {
      unplayed.push(nameOf(animation, root));
      continue;
    }
    for (const channel of channels) {
      played.push(channel);
      driven.set(channel.node, [...(driven.get(channel.node) ?? []), channel.path]);
    }
  }
  if (unplayed.length > 0) {
    notify(
      `of animations that move the same parts, the first is played, and not ${unplayed.join(', ')}; --clip chooses`,
    );
  }
  return played;
}

function namedAnimation(root: Root, clip: string): Animation {
  const all = root.listAnimations();
  const found =
    all.find((animation) => animation.getName() === clip) ??
    (/^\d+$/.test(clip) ? all[Number(clip)] : undefined);
  if (found) return found;
  const choices = all.map((animation) => nameOf(animation, root)).join(', ');
  throw new OptionError(`there is no animation ${quoteName(clip)}: the model has ${choices || 'none'}`);
}

function nameOf(animation: Animation, root: Root): string {
  return animation.getName()
    ? quoteName(animation.getName())
    : `number ${root.listAnimations().indexOf(animation)}`;
}

export function poseAt(channels: readonly Channel[], seconds: number): Pose {
  const pose: Pose = new Map();
  for (const { node, path, sampler } of channels)
    pose.set(node, { ...pose.get(node), [path]: sample(sampler, seconds, path === 'rotation') });
  return pose;
}

/** The time of the last key. */
export function lengthOf(channels: readonly Channel[]): number {
  return channels.reduce((longest, { sampler }) => {
    const input = sampler.getInput();
    return Math.max(longest, (input && finiteFloatsOf("an animation's input", input, 1).at(-1)) ?? 0);
  }, 0);
}

/** False where only cameras and lights move. */
export function movesShapes(channels: readonly Channel[], root: Root): boolean {
  const joints = new Set(root.listSkins().flatMap((skin) => skin.listJoints()));
  const moved = new Set(channels.map(({ node }) => node));
  for (const node of moved) for (const child of node.listChildren()) moved.add(child);
  return [...moved].some((node) => node.getMesh() || joints.has(node));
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
